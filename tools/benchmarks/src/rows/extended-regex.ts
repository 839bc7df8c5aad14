const TOKEN = /\[(?:\\.|[^\]])*\]|\\.|\(\?(?::|<?[=!]|<\w+>)|(?:[*+?]|\{\d+(?:,\d*)?\})\??|./gu;
const CLASSES: Record<string, string> = { '\\d': '0-9', '\\w': '[:alnum:]_', '\\s': '[:space:]' };

/**
 * A pattern as `grep -E` takes it. Look-arounds and flags have no counterpart there and are dropped, and long
 * counted repeats, which would swell grep's automaton, become `*`. All of that makes grep's job easier.
 */
export function toExtendedRegex({ source }: RegExp): string {
  let result = '';
  let droppedDepth = 0;
  for (const [token] of source.matchAll(TOKEN)) {
    if (droppedDepth === 0 && !/^\(\?<?[=!]/.test(token)) result += translate(token);
    else if (token.startsWith('(')) droppedDepth++;
    else if (token === ')') droppedDepth--;
  }
  return result;
}

function translate(token: string): string {
  if (token.startsWith('(')) return '(';
  if (token.startsWith('[')) return translateSet(token);
  if (/^\{\d+,\d\d/.test(token)) return '*';
  if (/^[*+?{]/.test(token)) return token.replace(/(?<=.)\?$/, '');
  return { '\\d': '[0-9]', '\\/': '/', '\\]': ']' }[token] ?? token;
}

// Inside brackets a backslash is an ordinary character, and `]` has to come first.
function translateSet(set: string): string {
  const members = set.replace(
    /\\./g,
    (escape) => CLASSES[escape] ?? (escape === '\\]' ? '' : escape.slice(1)),
  );
  return set.slice(0, -1).includes('\\]') ? members.replace(/^\[\^?/, '$&]') : members;
}
