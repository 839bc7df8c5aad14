import { signedChange } from '@carla/kit';
import { fail, option, PackagingError, pass, type Finding } from '@carla/report';
import prettyBytes from 'pretty-bytes';

/** How much a package may grow. */
export type GrowthLimit = { bytes: number } | { percent: number };

const AMOUNT = /^\+?(\d+(?:\.\d+)?|\.\d+)\s*(?:(%)|(?:([kmgt])(i)?)?b?)$/i;

/** Reads `5%`, `200MB`, `1.5 GiB` or a number of bytes. */
export function parseGrowthLimit(written: string | number): GrowthLimit {
  const [, amount, percent, prefix, binary] = AMOUNT.exec(String(written).trim()) ?? [];
  if (amount === undefined) {
    throw new PackagingError('usage', `"${written}" is no limit for ${option('maxGrowth')}.`, {
      fix: 'Give a share such as 5%, or a size such as 200MB.',
    });
  }
  if (percent !== undefined) return { percent: Number(amount) };
  const power = prefix === undefined ? 0 : 'kmgt'.indexOf(prefix.toLowerCase()) + 1;
  return { bytes: Math.round(Number(amount) * (binary === undefined ? 1000 : 1024) ** power) };
}

export function checkGrowth(
  { before, after }: { before: number; after: number },
  limit: GrowthLimit,
): Finding {
  const [allowed, named] =
    'bytes' in limit
      ? [limit.bytes, prettyBytes(limit.bytes)]
      : [Math.round((before * limit.percent) / 100), `${limit.percent}%`];
  const change = `The size changed by ${signedChange(before, after)}`;
  const excess = after - before - allowed;
  return excess <= 0
    ? pass('growth', `${change}, within the limit of ${named}`)
    : fail(
        'growth',
        `${change}, which is ${prettyBytes(excess)} over the limit of ${named}`,
        `See which maps and folders grew, and why they need their assets ("carla-package help why" shows how); or raise ${option('maxGrowth')}.`,
      );
}
