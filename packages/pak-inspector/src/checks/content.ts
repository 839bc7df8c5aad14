import { briefList } from '@carla/kit';
import { about, fail, pass, warn, type Finding } from '@carla/report';
import type { PackageFacts } from '../carla/facts.js';
import { nameOf } from '../io/paths.js';
import { unlessUnread } from './unread.js';

const PROFILE = /^[^/]+\/Content\/Carla\/Config\/PostProcess\/[^/]+\.json$/i;

/** CARLA cooks nothing, and says nothing, for a definition that it cannot read. */
export function checkDefinitions({ kind, definitions }: PackageFacts): Finding[] {
  if (kind !== 'asset-package') return [];
  return definitions.flatMap(({ path, findings, maps, props }) => {
    const first = findings.find(({ status }) => status === 'fail');
    if (first === undefined) return [];
    const judge = maps.length + props.length === 0 ? fail : warn;
    return judge(
      'package-definition',
      first.message,
      first.fix ?? 'Correct the definition and build again.',
      path,
    );
  });
}

/** Without a definition, or with one that declares nothing, no other check knows what the package should hold. */
export function checkHasAssets({ kind, definitions, files, isComplete }: PackageFacts): Finding[] {
  if (kind !== 'asset-package' || !isComplete) return [];
  const isJudged = definitions.some(
    ({ maps, props, findings }) =>
      maps.length + props.length > 0 || findings.some(({ status }) => status === 'fail'),
  );
  if (isJudged) return [];
  if (files.some(({ path }) => /^CarlaUE4\/Content\/.*\.(?:uasset|umap)$/i.test(path))) {
    const message = 'The asset package has no .Package.json, so the server will offer none of its props';
    const fix = 'CARLA copies the definition into every asset package. Copy or build this one again.';
    return definitions.length > 0 ? [] : [warn('package-definition', message, fix)];
  }
  const fix = 'List its maps and props in its .Package.json, then build again.';
  return [warn('package-definition', 'The asset package declares nothing and holds no cooked asset', fix)];
}

/** CARLA's versions disagree on the profiles' names, so only Town_C's own is required, and only before 1.0. */
export function checkPostProcess(facts: PackageFacts, expected: readonly string[]): Finding[] {
  if (facts.layout.line?.usesContainers !== true || facts.containers.length === 0) return [];
  const staged = facts.files
    .filter(({ path }) => PROFILE.test(path))
    .map(({ path }) => nameOf(path))
    .sort();
  const lacks = (name: string): boolean =>
    !staged.some((other) => other.toLowerCase() === nameOf(name).toLowerCase());
  const absent = expected.filter(lacks);
  if (staged.length > 0 && absent.length === 0) {
    const needsOwn =
      facts.baseRelease === undefined && facts.cookedMaps.some((path) => /\/Town_C$/i.test(path));
    if (!needsOwn || !lacks('Town_C.json'))
      return [pass('post-process', `Post-process profiles: ${briefList(staged)}`)];
    const black = warn(
      'post-process',
      'Town_C is cooked but Town_C.json is not staged, so that town renders black',
      'Restore Content/Carla/Config/PostProcess/Town_C.json from the content repository, and build again.',
    );
    return unlessUnread(facts, 'post-process', [about('Town_C', black)]);
  }
  const message =
    staged.length === 0
      ? 'No post-process profile is staged, so camera images will be dark or black'
      : `The checkout has post-process profiles that are not staged: ${briefList(absent)}`;
  const fix =
    'Check that Content/Carla/Config/PostProcess holds the profiles and that DefaultGame.ini stages Carla/Config, then run carla-package build --clean.';
  return unlessUnread(facts, 'post-process', [fail('post-process', message, fix)]);
}

export function checkProjectStore({ files, layout }: PackageFacts): Finding[] {
  const found = files.find(({ path }) => /(?:^|\/)ue\.projectstore$/i.test(path));
  if (found === undefined)
    return layout.line?.usesContainers
      ? [pass('project-store', 'No ue.projectstore is left in the package')]
      : [];
  const message =
    'ue.projectstore is in the package, so the server will try to stream its content and not start';
  return [fail('project-store', message, 'Delete that file from the package.', found.path)];
}
