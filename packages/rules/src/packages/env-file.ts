/** Whether a path is that of a `.env` file, which by convention holds passwords. A template for one does not. */
export function isEnvFile(path: string): boolean {
  return /(^|\/)\.env(\.(?!example$|sample$|template$)[^/]+)?$/.test(path);
}
