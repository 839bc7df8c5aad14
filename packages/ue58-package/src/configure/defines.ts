/** The cache entries that `-DNAME[:TYPE]=value` arguments define. */
export function definedBy(args: readonly string[] = []): Record<string, string> {
  const entries = args.flatMap((argument, index): [string, string][] => {
    const joined = args[index - 1] === '-D' ? `-D${argument}` : argument;
    const [, name, value = ''] = /^-D([^:=]+)(?::\w+)?=(.*)$/s.exec(joined) ?? [];
    return name === undefined ? [] : [[name, value]];
  });
  return Object.fromEntries(entries);
}
