import { briefList, counted, isContainerFile } from '@carla/kit';
import { about, excused, fail, pass, unproven, warn, type Depth, type Finding } from '@carla/report';
import type { Evidence } from '../carla/evidence.js';
import type { PackageFacts } from '../carla/facts.js';
import { REPLACE_IT } from '../io/faults.js';
import { folderOf, nameOf } from '../io/paths.js';
import { KEY_FIX } from '../unreal/aes.js';
import { decoderFix } from '../unreal/codecs.js';
import { patchPriority } from '../unreal/container.js';
import type { Problem } from '../unreal/problem.js';
import type { LooseFile } from '../view/package-file.js';
import { depthReached, DEPTHS, type MountVerification } from '../view/verify.js';
import { notKnown } from './not-known.js';

const ID = 'container-integrity';
const MAX_SPREAD_SECONDS = 600;
const MAIN_PAKS = /^CarlaUnreal\/Content\/Paks\/[^/]+$/i;

const JUDGES = { damaged: fail, suspect: warn, unread: unproven };

/** The finding for one problem of the container at `path`. */
export function checkProblem(path: string, { severity, message, fix = REPLACE_IT }: Problem): Finding {
  return JUDGES[severity](ID, `${nameOf(path)}: ${message}`, fix, path);
}

/** Only full depth, with every chunk decoded, may say "verified". */
export function checkIntegrity(results: readonly MountVerification[]): Finding[] {
  const findings = results.flatMap(({ path, problems, needsKey }) => [
    ...problems.map((problem) => checkProblem(path, problem)),
    ...(needsKey
      ? [unproven(ID, `${nameOf(path)} is encrypted, and cannot be checked without its key`, KEY_FIX, path)]
      : []),
  ]);
  const undecoded = new Map<string, number>();
  for (const [method, count] of results.flatMap((result) => [...result.undecoded])) {
    undecoded.set(method, (undecoded.get(method) ?? 0) + count);
  }
  const gaps = [...undecoded].map(([method, count]) =>
    unproven(
      ID,
      `${counted(count, `${method} chunk`)} could not be decoded, and so not hashed: there is no ${method} decoder`,
      decoderFix(method),
    ),
  );
  if (results.length === 0 || gaps.length > 0 || findings.some(({ status }) => status !== 'warn'))
    return [...findings, ...gaps];

  const depth = depthReached(results, 'full');
  const containers = counted(results.length, 'container');
  const hashes = counted(
    results.reduce((sum, { hashed }) => sum + hashed, 0),
    'hash',
    'hashes',
  );
  const verdict =
    depth === 'full'
      ? `${containers} verified by ${hashes}`
      : `No mismatch found in ${containers} at ${depth} depth`;
  return findings.length === 0 ? [pass(ID, verdict)] : findings;
}

/**
 * `depth`: reports that the user asked for less than full depth, or that the depth asked for was not reached. Damaged
 * containers are left to `container-integrity`.
 */
export function checkDepth(results: readonly MountVerification[], asked: Depth): Finding[] {
  const short = results.filter(
    ({ depth, problems }) =>
      DEPTHS.indexOf(depth) < DEPTHS.indexOf(asked) &&
      !problems.some(({ severity }) => severity === 'damaged'),
  );
  if (short.length === 0) {
    const reason = `Only ${asked} depth was asked for, so not every hash was compared`;
    return asked === 'full' ? [] : [about(asked, excused('depth', reason))];
  }
  const [method] = short.flatMap(({ undecoded }) => [...undecoded.keys()]);
  const fix = short.some(({ needsKey }) => needsKey)
    ? KEY_FIX
    : method === undefined
      ? 'See container-integrity for the reason.'
      : decoderFix(method);
  const names = briefList(short.map(({ path }) => nameOf(path)));
  return [
    unproven(
      'depth',
      `Only ${depthReached(short, asked)} depth was reached in ${names}, where ${asked} is needed`,
      fix,
    ),
  ];
}

/** Reports only damage. This is for a package that is read but is not the one being judged. */
export function checkDamage(results: readonly MountVerification[], lead = ''): Finding[] {
  return checkIntegrity(results)
    .filter(({ status }) => status === 'fail')
    .map((finding) => ({ ...finding, message: lead + finding.message }));
}

/** An add-on cannot be compared with a base whose files are not all known. */
export function checkUnlistedAround(unlisted: Evidence['unlistedAround']): Finding[] {
  return unlisted.map(({ path, error }) => notKnown(ID, `The base's ${nameOf(path)}`, error, path));
}

/** The engine finds a `.utoc` through the `.pak` of the same name, and needs `global` to load any. */
export function checkContainerSet({ kind, loose }: PackageFacts): Finding[] {
  const paths = loose.map(({ path }) => path).filter((path) => MAIN_PAKS.test(path));
  const names = new Set(paths.map((path) => nameOf(path).toLowerCase()));
  const tocs = paths.filter((path) => /\.utoc$/i.test(path) && nameOf(path).toLowerCase() !== 'global.utoc');
  if (kind !== 'release' || tocs.length === 0) return [];

  const hasAnyPak = [...names].some((name) => name.endsWith('.pak'));
  const findings = tocs
    .map((toc) => toc.replace(/utoc$/i, 'pak'))
    .filter((pak) => !names.has(nameOf(pak).toLowerCase()))
    .map((pak) =>
      (hasAnyPak ? warn : fail)(
        ID,
        `${nameOf(pak)} is missing, and the engine mounts a .utoc only with its .pak`,
        REPLACE_IT,
        pak,
      ),
    );
  if (!names.has('global.utoc') && !names.has('global.ucas')) {
    findings.push(
      fail(
        ID,
        'global.utoc and global.ucas are missing, and the server cannot start without them',
        REPLACE_IT,
      ),
    );
  }
  return findings;
}

/** Compares the times of the container files. Times are only a hint, so they merely warn once the content has passed. */
export function checkTimes({ loose, containers }: PackageFacts, isStructureSound: boolean): Finding[] {
  const folders = new Map(containers.map((path) => [folderOf(path), [] as LooseFile[]]));
  for (const file of loose) {
    if (isContainerFile(file.path) && patchPriority(file.path) === 0)
      folders.get(folderOf(file.path))?.push(file);
  }
  const findings = [...folders.values()].flatMap((files) => {
    const newest = files.reduce((latest, { modifiedMs }) => Math.max(latest, modifiedMs), -Infinity);
    // A tar keeps whole seconds. Rounding gives a folder the same result as its archive.
    const age = (file: LooseFile): number => Math.floor(newest / 1000) - Math.floor(file.modifiedMs / 1000);
    const old = files
      .filter((file) => age(file) > MAX_SPREAD_SECONDS)
      .sort((a, b) => age(b) - age(a) || (a.path < b.path ? -1 : 1));
    if (old[0] === undefined) return [];
    const message = `${briefList(old.map(({ path }) => nameOf(path)))}: written up to ${counted(age(old[0]), 'second')} before the newest container file`;
    return isStructureSound
      ? warn(
          'container-times',
          `${message}, though the content shows no mismatch`,
          'If copying did not cause this, delete the folder and build again: a stale .pak shows in no other way.',
          old[0].path,
        )
      : fail(
          'container-times',
          `${message}, so perhaps by an earlier build`,
          'Inspect it at full depth to judge by content, or delete the folder and build again.',
          old[0].path,
        );
  });
  if (findings.length > 0 || containers.length === 0) return findings;
  return [
    pass(
      'container-times',
      `The container files were written within ${MAX_SPREAD_SECONDS} seconds of one another`,
    ),
  ];
}
