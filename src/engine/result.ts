/** What a rule answers: the new state, or a code for why it said no. */
export type Result<Value, Reason> = { ok: true; value: Value } | { ok: false; reason: Reason };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function refuse<const Reason>(reason: Reason): Result<never, Reason> {
  return { ok: false, reason };
}
