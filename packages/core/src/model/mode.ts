/** From the least review to the most. */
export const MODES = ['skip-mode', 'thin-mode', 'full-mode', 'deep-mode'] as const;
export type Mode = (typeof MODES)[number];

export const REVIEWERS = ['hammer', 'anvil'] as const;
export type Reviewer = (typeof REVIEWERS)[number];
