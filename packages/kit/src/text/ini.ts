interface Assignment {
  operator: string;
  /** In lower case. */
  key: string;
  value: string;
}

/**
 * The items that a key of Unreal's ini files ends up with, after the `+`, `-`, `!` and `.` operators.
 *
 * @param layers the texts of the ini files, from the default to the most specific
 * @param tidy gives the item in a value, before items are compared; by default it removes quotes
 */
export function iniList(
  layers: readonly string[],
  section: string,
  name: string,
  tidy = (value: string): string => value.replace(/^"(.*)"$/, '$1'),
): string[] {
  let list: string[] = [];
  for (const { operator, key, value } of layers.flatMap((text) => assignmentsIn(text, section))) {
    if (key !== name.toLowerCase()) continue;
    const item = tidy(value);
    const position = list.findIndex((other) => other.toLowerCase() === item.toLowerCase());
    if (operator === '!') list = [];
    else if (operator === '') list = [item];
    else if (operator === '-') list = list.filter((_, index) => index !== position);
    else if (operator === '.' || position < 0) list.push(item);
  }
  return list.filter((item) => item !== '');
}

/** The value that a key ends up with. */
export function iniValue(layers: readonly string[], section: string, key: string): string | undefined {
  return iniList(layers, section, key).at(-1);
}

/** The package path in a key's value: `/Game/A/B` for `/Game/A/B.B`, which may stand inside `Class'"…"'`. */
export function iniPackagePath(layers: readonly string[], section: string, key: string): string | undefined {
  return /(?<=^|['"])\/[^.'"?\s]+/.exec(iniValue(layers, section, key) ?? '')?.[0];
}

// Ini libraries nest dotted sections, cut values at `;` and `#`, and lose the order of repeated keys.
function assignmentsIn(text: string, section: string): Assignment[] {
  const assignments: Assignment[] = [];
  let isInSection = false;
  for (const line of text.split(/\r\n?|\n/).map((raw) => raw.trim())) {
    const header = /^\[([^\]]*)\]/.exec(line)?.[1];
    if (header !== undefined) {
      isInSection = header.trim().toLowerCase() === section.toLowerCase();
    } else if (isInSection && !/^([;#]|$)/.test(line)) {
      const [, operator = '', key = '', value = ''] = /^([-+!.]?)([^=]*)=?(.*)$/s.exec(line) ?? [];
      assignments.push({ operator, key: key.trim().toLowerCase(), value: value.trim() });
    }
  }
  return assignments;
}
