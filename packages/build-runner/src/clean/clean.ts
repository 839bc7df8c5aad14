import { rm } from 'node:fs/promises';
import { describeServers, findServers, type RunningServer } from '@carla/env-probe';
import { isWithin, suggest } from '@carla/kit';
import {
  createReport,
  fail,
  LEFTOVER_KINDS,
  option,
  PackagingError,
  warn,
  withTypedErrors,
  type Checkout,
  type CleanReport,
  type Environment,
  type Finding,
  type Leftover,
  type LeftoverKind,
  type TaskOptions,
  type VerdictOptions,
} from '@carla/report';
import { BINDING_CHECKS } from '../check-ids.js';
import { checkBuildLock, withBuildLock } from '../lock.js';
import { dropUnusedRecords } from '../ownership/output-record.js';
import { chooseRemovable } from './choose.js';
import { sizeOf, surveyOutput, type Found } from './survey.js';

/** Options of {@link cleanCheckout}. */
export interface CleanOptions extends VerdictOptions, TaskOptions {
  env?: Environment;
  /** Keep this many of the newest builds of each package, as many logs, and the cooker's output. Default: 0. */
  keep?: number;
  /** Remove only these kinds. */
  only?: readonly LeftoverKind[];
  /** Remove it. Without this, nothing changes. */
  delete?: boolean;
}

/** Lists what earlier builds left in a checkout and, on request, removes it. */
export function cleanCheckout(checkout: Checkout, options: CleanOptions = {}): Promise<CleanReport> {
  return withTypedErrors(options.signal, async () => {
    assertOptions(options);
    const { root } = checkout;
    const { env = {} } = options;
    if (!options.delete) {
      const lock = await checkBuildLock(root, env);
      const notes = lock.status === 'fail' ? [`${lock.message}, so nothing can be removed now.`] : [];
      return plan(checkout, options, notes);
    }
    return withBuildLock(
      root,
      env,
      async () => remove(await plan(checkout, options, []), options),
      (held) => ({
        ...createReport([held], options, [], BINDING_CHECKS),
        checkout,
        removable: [],
        kept: [],
        leftAlone: [],
        deleted: false,
      }),
    );
  });
}

function assertOptions({ keep = 0, only = [] }: CleanOptions): void {
  if (!Number.isInteger(keep) || keep < 0) {
    throw new PackagingError('usage', `${keep} is not a number of builds to keep.`, {
      fix: 'Give a whole number.',
    });
  }
  const unknown = only.find((kind) => !LEFTOVER_KINDS.includes(kind));
  if (unknown !== undefined) {
    throw new PackagingError('usage', `There is no kind of output called ${unknown}.`, {
      fix: suggest(unknown, LEFTOVER_KINDS, `Use one of: ${LEFTOVER_KINDS.join(', ')}.`),
    });
  }
}

async function plan(checkout: Checkout, options: CleanOptions, notes: string[]): Promise<CleanReport> {
  const { signal, onProgress } = options;
  const { found, leftAlone, linked } = await surveyOutput(checkout, {
    signal,
    onProgress,
    readsArchives: true,
  });
  const chosen = chooseRemovable(found, options.keep ?? 0, options.only);
  const users = findServers(chosen.map(({ path }) => path));
  const userOf = ({ path }: Found): RunningServer | undefined =>
    users.find(({ file }) => isWithin(file, path));
  const inUse = chosen.flatMap((piece): Finding[] => {
    const user = userOf(piece);
    if (user === undefined) return [];
    const { who, fix } = describeServers([user]);
    const message = `${who} is running from ${piece.path}, so it is kept`;
    return [(options.delete ? fail : warn)('server-running', message, fix, piece.path)];
  });

  const going = new Set(chosen.filter((piece) => userOf(piece) === undefined));
  const [removable, kept]: [Leftover[], Leftover[]] = [[], []];
  for (const piece of found) {
    const { path, kind, modifiedMs } = piece;
    const size = await sizeOf(path, signal);
    (going.has(piece) ? removable : kept).push({
      path,
      size,
      kind,
      modifiedAt: new Date(modifiedMs).toISOString(),
    });
  }
  const report = createReport(inUse, options, [
    ...notes,
    ...linked.map((folder) => `${folder} is reached through a link, so it is left alone.`),
    ...(options.delete || going.size === 0
      ? []
      : [`Nothing was removed. To do that, pass ${option('delete')}.`]),
  ]);
  const largestFirst = (a: Leftover, b: Leftover): number => b.size - a.size;
  return {
    ...report,
    checkout,
    removable: removable.sort(largestFirst),
    kept: kept.sort(largestFirst),
    leftAlone,
    deleted: false,
  };
}

async function remove(report: CleanReport, { signal, onProgress }: TaskOptions): Promise<CleanReport> {
  const total = report.removable.length;
  for (const [done, { path }] of report.removable.entries()) {
    signal?.throwIfAborted();
    onProgress?.({ type: 'progress', label: 'Removing', done, total, unit: 'items' });
    await rm(path, { recursive: true, force: true });
  }
  await dropUnusedRecords(report.checkout.root);
  return { ...report, deleted: true };
}
