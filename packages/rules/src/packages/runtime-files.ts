const RUNTIME_FILE = /(?:^|\/)(?:(?:CarlaUE4|CarlaUnreal|Engine)\/Saved|__pycache__)(?:\/|$)/;

/** Whether a path in a package is one that the server or Python writes when it runs, and so no part of the release. */
export function isRuntimeFile(path: string): boolean {
  return RUNTIME_FILE.test(path);
}
