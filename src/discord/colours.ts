/** The stripe down an embed's side. */
export const COLOURS = { plain: 0x4fc3f7, good: 0x57f287, bad: 0xed4245, waiting: 0xfee75c } as const;
