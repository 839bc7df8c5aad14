import { basename } from 'node:path';
import { batchBreakerIn, findLfsPointers, isOlder } from '@carla/env-probe';
import { withSlashes } from '@carla/host';
import { briefList, isSamePlace } from '@carla/kit';
import { fail, option, pass, warn, type Finding } from '@carla/report';
import type { Facts, Program } from '../facts/gather.js';
import type { Scope } from '../scope/effective-scope.js';

/** `checkout`: it is of the 5.8 line, and its package target makes a whole package. */
export function checkCheckout({ checkout }: Facts): Finding {
  const { root, flavour, presets, presetsFault, stagesContainers, version } = checkout;
  const update = 'Switch to, or update, the ue58-dev branch.';
  if (flavour === '5.5')
    return fail(
      'checkout',
      'This is a checkout for UE 5.5 or older, and only 5.8 can be built',
      update,
      root,
    );
  const { path = 'CMakePresets.json', reason = 'cannot be read' } = presetsFault ?? {};
  const mend = 'Mend it, or restore it from git. CMake takes no comments or trailing commas there.';
  if (!presets) return fail('checkout', `${basename(path)} ${reason}`, mend, path);
  if (stagesContainers === false) {
    return fail(
      'checkout',
      'Its package target lacks -pak -iostore, so it ships binaries without content',
      update,
      root,
    );
  }
  // A tree that is configured already builds without reading them.
  if (presetsFault)
    return warn('checkout', `${basename(path)} ${reason}, so CMake would refuse every preset`, mend, path);
  if (flavour === 'mixed')
    return warn('checkout', 'This checkout has only some of the UE 5.8 sources', update, root);
  return pass('checkout', `UE 5.8 checkout${version === undefined ? '' : ` of CARLA ${version}`}`, root);
}

/** `configured`: there is a usable cache, or maps to make one with. */
export function checkConfigured({ checkout, tree }: Facts, willConfigure: boolean): Finding {
  const { folder, cache, alternatives } = tree;
  if (!cache) {
    if (willConfigure) return pass('configured', `${folder} will be configured`, folder);
    const other =
      alternatives[0] === undefined
        ? ''
        : `, or use the configured tree with ${option('preset', alternatives[0])}`;
    return fail(
      'configured',
      `${folder} is not configured`,
      `Name the maps to cook, as with ${option('maps', 'Town10HD_Opt')}${other}.`,
      folder,
    );
  }
  const home = cache.get('CMAKE_HOME_DIRECTORY');
  if (home !== undefined && !isSamePlace(home, checkout.root)) {
    const fix = `Delete ${folder}/CMakeCache.txt and configure again with ${option('maps')}.`;
    return fail('configured', `${folder} was configured for another checkout, ${home}`, fix, folder);
  }
  return pass('configured', `${folder} is configured`, folder);
}

/** `content`: configuring creates `Content/Carla`, so only real maps count. */
export function checkContent({ content }: Facts, scope: Scope): Finding {
  if (!content.maps.some((path) => path.startsWith('/Game/Carla/'))) {
    const fix = 'Clone the ue58-dev-carla branch of the CARLA content, with Git LFS, into Content/Carla.';
    return fail('content', 'Content/Carla holds no map', fix, content.folder);
  }
  const pointers = findLfsPointers(
    content,
    scope.maps.map(({ path }) => path),
  );
  if (pointers.length > 0) {
    const message = `These maps are Git LFS pointers, not content: ${briefList(pointers)}`;
    return fail('content', message, 'Install git-lfs and run git lfs pull in Content/Carla.', content.folder);
  }
  return pass('content', `Content/ holds ${content.maps.length} maps`, content.folder);
}

/** `tools`: CMake is as new as this checkout declares. */
export function checkCmakeVersion({ checkout, tree }: Facts, { path, version }: Program): Finding[] {
  const declared = [
    checkout.minimumCmake,
    tree.preset === undefined ? undefined : checkout.presets?.minimumCmake,
  ];
  const [needed] = declared
    .flatMap((minimum) =>
      minimum !== undefined && version !== undefined && isOlder(version, minimum) ? [minimum] : [],
    )
    .sort((a, b) => (isOlder(a, b) ? 1 : -1));
  if (needed === undefined) return [];
  const message = `CMake ${version ?? ''} is older than the ${needed} that this checkout declares`;
  return [
    fail('tools', message, `Put CMake ${needed} or newer first on PATH; cmake.org has binaries.`, path),
  ];
}

/** `path-characters`. */
export function checkPathCharacters({ checkout, engine, platform }: Facts): Finding[] {
  const fix = 'Move it to a path without spaces, quotes or ";".';
  const problems = [checkout.root, ...(engine ? [engine.path] : [])].flatMap((path) => {
    if (/[;"\\\n]/.test(withSlashes(path)))
      return [fail('path-characters', `${path} holds a character that splits CMake arguments`, fix, path)];
    const character = platform === 'Windows' ? batchBreakerIn(path) : undefined;
    if (character !== undefined)
      return [
        warn(
          'path-characters',
          `${path} contains ${character}, which batch files may act on`,
          'Move it to a plainer path.',
          path,
        ),
      ];
    return /\s/.test(path)
      ? [warn('path-characters', `${path} contains a space, which Unreal's scripts may split at`, fix, path)]
      : [];
  });
  return problems.length > 0
    ? problems
    : [pass('path-characters', 'The paths are safe for CMake and Unreal')];
}
