import { findLfsPointers } from '@carla/env-probe';
import { isCmakeTrue, isOlder, isSamePlace } from '@carla/env-probe/internal';
import { fail, pass, shellWords, warn, type Finding } from '@carla/report';
import { briefList } from '@carla/report/internal';
import type { Facts, Program } from '../facts/gather.js';
import type { Scope } from '../scope/effective-scope.js';

/** `checkout`: it is of the 5.8 line, and its package target makes a whole package. */
export function checkCheckout({ checkout }: Facts): Finding {
  const { root, flavour, presets, stagesContainers, version } = checkout;
  const update = 'Switch to, or update, the ue58-dev branch.';
  if (flavour === '5.5')
    return fail('checkout', 'This is a UE 5.5 checkout, and only 5.8 can be built', update, root);
  if (!presets) return fail('checkout', 'CMakePresets.json is not valid', 'Restore it from git.', root);
  if (stagesContainers === false) {
    return fail(
      'checkout',
      'Its package target lacks -pak -iostore, so it ships binaries without content',
      update,
      root,
    );
  }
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
      alternatives[0] === undefined ? '' : `, or use the configured tree with --preset ${alternatives[0]}`;
    return fail(
      'configured',
      `${folder} is not configured`,
      `Name the maps to cook, as in --maps Town10HD_Opt${other}.`,
      folder,
    );
  }
  const home = cache.get('CMAKE_HOME_DIRECTORY');
  if (home !== undefined && !isSamePlace(home, checkout.root)) {
    const fix = `Delete ${folder}/CMakeCache.txt and configure again with --maps.`;
    return fail('configured', `${folder} was configured for another checkout, ${home}`, fix, folder);
  }
  return pass('configured', `${folder} is configured`, folder);
}

/** `configured` and `cook-errors`: cached options under which no good package can come out. */
export function checkCachedOptions(valueOf: (name: string) => string | undefined): Finding[] {
  const setting = (define: string): string =>
    `Run: carla-package scope ${shellWords([`--configure-arg=${define}`])}`;
  const findings: Finding[] = [];
  if (!isCmakeTrue(valueOf('BUILD_CARLA_UNREAL') ?? 'ON')) {
    const message = 'BUILD_CARLA_UNREAL is off, so there are no package targets';
    findings.push(fail('configured', message, setting('-DBUILD_CARLA_UNREAL=ON')));
  }
  if (isCmakeTrue(valueOf('CARLA_IGNORE_COOK_ERRORS'))) {
    const message =
      'CARLA_IGNORE_COOK_ERRORS is on: a broken cook would still give a package, never fit for release';
    findings.push(warn('cook-errors', message, setting('-DCARLA_IGNORE_COOK_ERRORS=OFF')));
  }
  return findings;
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

/** `python`: the package targets build the wheel first. */
export function checkPython({ checkout }: Facts, name: string, { path, version }: Program): Finding {
  const fix = 'Install a supported Python, or activate an environment that has one, and configure again.';
  if (path === undefined || version === undefined) return fail('python', `${name} cannot be run`, fix);
  if (isOlder(version, '3.8'))
    return fail('python', `${path} is Python ${version}, and CARLA needs 3.8 or newer`, fix, path);
  if (!isOlder(version, '3.13') && isOlder(checkout.version ?? '1.0', '1.0')) {
    return warn(
      'python',
      `${path} is Python ${version}, and this CARLA version supports up to 3.12`,
      fix,
      path,
    );
  }
  return pass('python', `Python ${version}`, path);
}

/** `path-characters`. */
export function checkPathCharacters({ checkout, engine }: Facts): Finding[] {
  const fix = 'Move it to a path without spaces, quotes or ";".';
  const problems = [checkout.root, ...(engine ? [engine.path] : [])].flatMap((path) => {
    if (/[;"\\\n]/.test(path))
      return [fail('path-characters', `${path} holds a character that splits CMake arguments`, fix, path)];
    return /\s/.test(path)
      ? [warn('path-characters', `${path} contains a space, which Unreal's scripts may split at`, fix, path)]
      : [];
  });
  return problems.length > 0
    ? problems
    : [pass('path-characters', 'The paths are safe for CMake and Unreal')];
}
