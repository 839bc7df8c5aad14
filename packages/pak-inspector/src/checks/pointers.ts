import { fail, warn, type CheckId, type Finding } from '@carla/report';
import { briefList } from '@carla/report/internal';
import { isBundledLibrary, isContainerFile, LFS_FIX, PACK_MANIFEST } from '@carla/rules';
import { nameOf } from '../io/paths.js';

/** The check that answers for a kind of file, and how badly the server needs that file. */
const OWNERS: [pattern: RegExp, id: CheckId, judge: typeof fail][] = [
  [/^Carla\w+\.(?:sh|exe)$/, 'launcher', fail],
  [/\/Binaries\/\w+\/Carla[\w-]+(?:\.exe)?$/, 'server-binary', fail],
  [/^VERSION$/, 'version-file', warn],
  [/^PythonAPI\/.*\.(?:whl|egg)$/, 'wheel', warn],
  [
    /^Engine\/GlobalShaderCache-|^\w+\/(?:AssetRegistry\.bin|Config\/(?:Base|Default)Engine\.ini)$/,
    'boot-files',
    fail,
  ],
  [/\/PostProcess\/[^/]+\.json$/i, 'post-process', fail],
  [/\.(?:ubulk|uptnl|ufont)$/i, 'assets', fail],
];

/**
 * Calls each Git LFS pointer one, under the check that it concerns. That takes the place of what the check made
 * of the pointer's text, and of its pass.
 */
export function withPointers(findings: readonly Finding[], pointers: readonly string[]): Finding[] {
  const named: Finding[] = [];
  const others: string[] = [];
  // The readers of containers and manifests say it themselves.
  for (const path of pointers.filter((one) => !isContainerFile(one) && nameOf(one) !== PACK_MANIFEST)) {
    const [, id, judge] = isBundledLibrary(nameOf(path))
      ? ([undefined, 'libraries', warn] as const)
      : (OWNERS.find(([pattern]) => pattern.test(path)) ?? []);
    if (id === undefined || named.length >= 20) others.push(path);
    else named.push(judge(id, `${nameOf(path)} is a Git LFS pointer`, LFS_FIX, path));
  }
  if (others.length > 0)
    named.push(warn('assets', `Git LFS pointers stand in for ${briefList(others)}`, LFS_FIX, others[0]));
  const isReplaced = ({ id, status, path }: Finding): boolean =>
    named.some((pointer) => pointer.id === id && (status === 'pass' || pointer.path === path));
  return [...findings.filter((finding) => !isReplaced(finding)), ...named];
}
