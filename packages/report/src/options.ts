const NAMED_OPTION = /[Tt]he `(\w+)(?:: ([^`]*))?` option/g;

/** Names one of a library's options in a message or a fix, in a form that {@link respellOptions} recognises. */
export function option(name: string, value?: string | number | false): string {
  return `the \`${name}${value === undefined ? '' : `: ${String(value)}`}\` option`;
}

/** Replaces each {@link option} in a text with what `spell` makes of it, such as a command-line flag. */
export function respellOptions(
  text: string,
  spell: (name: string, value: string | undefined) => string,
): string {
  return text.replace(NAMED_OPTION, (_, name: string, value: string | undefined) => spell(name, value));
}
