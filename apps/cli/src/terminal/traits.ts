/** How text should look on a stream. Only a terminal, or `COLUMNS`, gives it a width. */
export function styleOf(stream: NodeJS.WriteStream): { color: boolean; width: number | undefined } {
  const width = stream.isTTY ? stream.columns : Number(process.env.COLUMNS);
  return { color: wantsColor(stream), width: width > 0 ? width : undefined };
}

/** Colour is for terminals, unless `NO_COLOR` or `FORCE_COLOR` says otherwise. */
function wantsColor(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : isInteractive(stream);
}

/** Whether a person is watching a terminal that can redraw a line. */
export function isInteractive(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && process.env.TERM !== 'dumb' && !process.env.CI;
}
