import type { AllowedMentions } from './limits/message.ts';
import type { Channel, User } from './world.ts';

/** Who is notified of a new message. Only its content counts: a mention in an embed pings nobody. */
export function pingedBy(content: string, allowed: AllowedMentions, channel: Channel): User[] {
  if (!content.includes('@')) return [];
  const mentions = (kind: 'users' | 'roles', id: string, marks: string[]): boolean =>
    marks.some((mark) => content.includes(`<${mark}${id}>`)) &&
    Boolean(allowed.parse?.includes(kind) || allowed[kind]?.includes(id));
  const everyone = allowed.parse?.includes('everyone') && /@(everyone|here)/.test(content);
  const members = channel.guild?.members;
  return [...(members?.keys() ?? channel.recipients)].filter(
    (user) =>
      !user.isBot &&
      (everyone ||
        mentions('users', user.id, ['@', '@!']) ||
        members?.get(user)?.roles.some((role) => mentions('roles', role.id, ['@&']))),
  );
}
