/** Something that the person at the command line can put right. Its message is one sentence that says how. */
export class HostError extends Error {}
