import fc from 'fast-check';

/** Replaces the bytes from `start` to `end`. */
export type Edit = [start: number, end: number, text: string];

export interface Mutation {
  label: string;
  edit: Edit;
}

const VALUES = [
  '',
  'north',
  '0',
  '1',
  '-1',
  '2',
  '-7',
  '9999',
  '1,5',
  '1.5',
  '3x',
  ' 1',
  '0x1',
  'nan',
  '&#49;',
];
const MARKUP = [...'<>/"\'= &\n-x!?\0', '', '<!--', '<![CDATA[', '<?', '<!', '</', '/>', '<a>'];

/** The elements of a well-formed file, by their name and that of their parent. */
function elementsOf(text: string) {
  const kinds = new Map();
  const open = [];
  for (const { 0: tag, 1: slash, 2: name, index } of text.matchAll(/<(\/?)(\w+)[^>]*>/g)) {
    if (slash === '') {
      const kind = [...open.slice(-2).map((parent) => parent.name), name].join('/');
      const element = { kind, name, tag, start: index, end: 0 };
      kinds.set(kind, kinds.get(kind) ?? []);
      kinds.get(kind).push(element);
      open.push(element);
    }
    if (slash !== '' || tag.endsWith('/>')) open.pop().end = index + tag.length;
  }
  return [...kinds.values()];
}

/** One change to an OpenDRIVE file. Each kind of element is as likely as another, however rare it is. */
export function mutationsOf(text: string): fc.Arbitrary<Mutation> {
  const kinds = elementsOf(text);
  const number = fc.noBias(fc.nat());
  return fc.tuple(number, number, number, number, number).map(([a, b, c, d, e]) => {
    const pick = (items, n) => items[n % items.length];
    const { kind, name, tag, start, end } = pick(pick(kinds, a), b);
    const whole = text.slice(start, end);
    const attribute = pick([...tag.matchAll(/ (\w+)="[^"]*"/g)], c);
    const withAttribute = (how, put) =>
      attribute && [`${attribute[1]} ${how}`, start + attribute.index, attribute[0].length, put];
    const [value, markup] = [pick(VALUES, d), pick(MARKUP, d)];
    const changed = withAttribute(`is "${value}"`, ` ${attribute?.[1]}="${value}"`);
    const choices = [
      changed,
      changed,
      changed,
      withAttribute('is gone', ''),
      ['is gone', start, end - start, ''],
      ['is repeated', end, 0, whole],
      ['is emptied', start, end - start, tag.replace(/\/?>$/, '/>')],
      ['is renamed', start, end - start, whole.replace(name, 'other').replace(/<\/\w+>$/, '</other>')],
      [`has ${JSON.stringify(markup)} in its tag`, start + (c % tag.length), d % 2, markup],
      [`has ${JSON.stringify(markup)} at its end`, end - (c % 4), d % 2, markup],
    ];
    const [how, at, length, put] = pick(choices.filter(Boolean), e);
    return { label: `${kind} ${how}`, edit: [at, at + length, put] };
  });
}

export function edited(text: string, edits: readonly Edit[]): string {
  return edits.reduce((all, [start, end, put]) => all.slice(0, start) + put + all.slice(end), text);
}
