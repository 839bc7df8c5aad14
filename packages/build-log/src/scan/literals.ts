const TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]|\{[\d,]+\}|./gu;

/**
 * For each top-level alternative of a pattern, the longest text that every match of it contains.
 * Text inside groups and character classes is not considered.
 */
export function requiredLiterals(pattern: RegExp): string[] {
  let runs: string[][] = [[]];
  const alternatives = [runs];
  let depth = 0;
  for (const [token] of pattern.source.matchAll(TOKEN)) {
    if (token === '(') depth++;
    if (depth === 0 && token === '|') alternatives.push((runs = [[]]));
    else if (depth === 0 && /^(?:\\\W|[^\\[{.^$?*+])/.test(token)) runs.at(-1)?.push(token.replace('\\', ''));
    else {
      if (depth === 0 && /^[?*{]/.test(token)) runs.at(-1)?.pop();
      runs.push([]);
    }
    if (token === ')') depth--;
  }
  return alternatives.map((candidates) =>
    candidates
      .map((run) => run.join('').trim())
      .reduce((best, run) => (Buffer.byteLength(run) > Buffer.byteLength(best) ? run : best)),
  );
}
