const NAMED_OPTION = /[Tt]he `(\w+)(?:: ([^`]*))?` option/g;

// The others are their option's name in kebab case.
const FLAG_NAMES: Record<string, string> = {
  configureArgs: 'configure-arg',
  expectMaps: 'expect-map',
  soakSeconds: 'soak',
  stallTimeoutSeconds: 'stall-timeout',
  timeoutSeconds: 'timeout',
};

/** Names an option in a message or a fix, for a library's caller. {@link withFlags} respells it for the CLI's. */
export function option(name: string, value?: string | number | false): string {
  return `the \`${name}${value === undefined ? '' : `: ${String(value)}`}\` option`;
}

/** The text with each {@link option} spelt as its command-line flag. */
export function withFlags(text: string): string {
  return text.replace(NAMED_OPTION, (_, name: string, value: string | undefined) => {
    const flag = FLAG_NAMES[name] ?? name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    if (value === undefined) return `--${flag}`;
    return value === 'false' ? `--no-${flag}` : `--${flag} ${value}`;
  });
}
