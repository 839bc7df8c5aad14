import { PackagingError, type Environment } from '@carla/report';

/** Reads variables for options that were left out, and remembers which of them took effect. */
export class Variables {
  readonly used: Record<string, string> = {};

  constructor(private readonly env: Environment = {}) {}

  /** An empty variable counts as unset, as in CARLA's own scripts. */
  text(name: string): string | undefined {
    const value = this.env[name]?.trim();
    if (!value) return undefined;
    this.used[name] = value;
    return value;
  }

  list(name: string, separator: string | RegExp = ','): string[] | undefined {
    return this.text(name)
      ?.split(separator)
      .map((item) => item.trim())
      .filter((item) => item !== '');
  }

  switch(name: string): boolean | undefined {
    const value = this.text(name);
    if (value === undefined) return undefined;
    if (/^(1|true|yes|on)$/i.test(value)) return true;
    if (/^(0|false|no|off)$/i.test(value)) return false;
    throw new PackagingError('usage', `${name}=${value} is neither on nor off.`, {
      fix: `Set ${name} to 1 or 0.`,
    });
  }
}
