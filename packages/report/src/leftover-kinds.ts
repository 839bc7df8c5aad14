/** The kinds of files that earlier builds leave in a checkout. */
export const LEFTOVER_KINDS = ['archive', 'staged', 'record', 'cook', 'log', 'partial'] as const;

/** A `record` is a receipt or a checksum. `cook` is the cooker's output, which speeds up the next build. */
export type LeftoverKind = (typeof LEFTOVER_KINDS)[number];
