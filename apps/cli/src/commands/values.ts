import { InvalidArgumentError, Option } from 'commander';

const SECONDS_IN = { s: 1, m: 60, h: 3600 };

/** `A,B`, and the flag may be repeated. */
export function commaList(value: string, previous: string[] = []): string[] {
  return [...previous, ...value.split(',').map((item) => item.trim())].filter((item) => item !== '');
}

export function repeated(value: string, previous: string[] = []): string[] {
  return [...previous, value];
}

export function seconds(value: string): number {
  const [, amount, unit = 's'] = /^(\d+(?:\.\d+)?)([smh])?$/.exec(value) ?? [];
  if (!Number(amount)) throw new InvalidArgumentError('Give seconds, or a time such as 90s, 30m or 2h.');
  return Number(amount) * SECONDS_IN[unit as keyof typeof SECONDS_IN];
}

export function secondsOrNone(value: string): number {
  return /^0[smh]?$/.test(value) ? 0 : seconds(value);
}

export function wholeNumber(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('Give a whole number.');
  return Number(value);
}

export function aesKeyOption(): Option {
  return new Option('--aes-key <key>', 'key of encrypted containers, in hex or base64');
}

export function followLinksOption(): Option {
  return new Option('--follow-links', 'go through symbolic links that leave the package');
}

export function depthOption(): Option {
  return new Option(
    '--depth <depth>',
    'ask for less than the full proof (default: full, which compares every hash)',
  ).choices(['quick', 'structural', 'full']);
}

export function markdownOption(): Option {
  return new Option(
    '--markdown <file>',
    'also write release notes, or append them to the file in `GITHUB_STEP_SUMMARY`',
  );
}
