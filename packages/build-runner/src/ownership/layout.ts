import { ALL_ENGINE_LINES, isAddOnState, PACKS_FOLDER } from '@carla/rules';

const PROJECT = ALL_ENGINE_LINES.map(({ project }) => project).join('|');
const LEVEL = new RegExp(
  `^(?:${ALL_ENGINE_LINES.flatMap(({ levels }) => Object.values(levels)).join('|')})/`,
);
const IN_PROJECT = new RegExp(`^(?:${PROJECT})/`);
const WRITTEN_BY_RUNNING = new RegExp(`^(?:(?:${PROJECT}|Engine)/(?:.*/)?)?Saved/|(?:^|/)__pycache__/`);

// `Import/` is missing on purpose: CARLA leaves it empty.
const STAGED_BY_CARLA = [
  new RegExp(`^(?:${PROJECT})(?:/|(?:-\\w+-\\w+)?\\.(?:sh|exe)$)`),
  /^(?:Engine|HDMaps|Tools|Co-Simulation|Plugins|Skills|Util)\//,
  /^PythonAPI\/(?:carla\/|examples\/|util\/|python_api\.md$)/,
  /^(?:VERSION|CHANGELOG|LICENSE|README|Dockerfile|BaseRelease|ImportAssets\.sh)$/,
  /^(?:NOTICES\.txt|AGENTS\.md|\.mcp\.json|Manifest_\w+\.txt)$/,
];

/** A path in a staged tree, without the platform folder (such as `LinuxNoEditor/`) that it may start with. */
export function withoutLevel(path: string): string {
  return path.replace(LEVEL, '');
}

/** Whether CARLA's build scripts put files at such a path of a staged tree. */
export function isInCarlaLayout(path: string): boolean {
  return STAGED_BY_CARLA.some((pattern) => pattern.test(withoutLevel(path)));
}

/** Whether a path lies in the Unreal project's folder, which every package has. */
export function isInProject(path: string): boolean {
  return IN_PROJECT.test(withoutLevel(path));
}

/** Whether a file is one that running the server or a Python script leaves behind. */
export function isWrittenByRunning(path: string): boolean {
  return WRITTEN_BY_RUNNING.test(withoutLevel(path));
}

/** Whether a file belongs to the record of installed add-ons, or to an installed content pack. */
export function showsAddOn(path: string): boolean {
  const inner = withoutLevel(path);
  return isAddOnState(inner) || inner.startsWith(`${PACKS_FOLDER}/`);
}
