const ITEMS_PER_PIECE = 2000;

/** A document as `JSON.stringify` indents it, in pieces, so that a million entries never form one string. */
export function* jsonPieces(document: object): Generator<string> {
  let before = '{\n';
  for (const [key, value] of Object.entries(document)) {
    if (value === undefined) continue;
    yield before;
    before = ',\n';
    if (Array.isArray(value) && value.length > 0) yield* listPieces(key, value);
    else yield member(key, value);
  }
  yield '\n}\n';
}

/** Runs of a long list, each small enough to render at once. */
export function* slices<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let at = 0; at < items.length; at += ITEMS_PER_PIECE) yield items.slice(at, at + ITEMS_PER_PIECE);
}

function* listPieces(key: string, items: readonly unknown[]): Generator<string> {
  const [opening, closing] = [`  ${JSON.stringify(key)}: [`, '\n  ]'];
  let before = opening;
  for (const slice of slices(items)) {
    yield before + member(key, slice).slice(opening.length, -closing.length);
    before = ',';
  }
  yield closing;
}

function member(key: string, value: unknown): string {
  // JSON leaves these control codes as they are, and a terminal would act on them.
  return JSON.stringify({ [key]: value }, null, 2)
    .slice('{\n'.length, -'\n}'.length)
    .replace(/[\x7f-\x9f]/g, (code) => `\\u00${code.charCodeAt(0).toString(16)}`);
}
