const NAMED_OPTION = /[Tt]he `(\w+)(?:: ([^`]*))?` option/g;

// Every other flag is its option's name in kebab case.
const FLAG_NAMES: Record<string, string> = {
  configureArgs: 'configure-arg',
  expectMaps: 'expect-map',
  soakSeconds: 'soak',
  stallTimeoutSeconds: 'stall-timeout',
  timeoutSeconds: 'timeout',
};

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

/** The text with each option that a library named spelt as its command-line flag. */
export function withFlags(text: string): string {
  return respellOptions(text, (name, value) => {
    const flag = FLAG_NAMES[name] ?? name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    if (value === undefined) return `--${flag}`;
    return value === 'false' ? `--no-${flag}` : `--${flag} ${value}`;
  });
}
