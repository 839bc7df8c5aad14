/**
 * The package path of a file under a `Content` folder, less its extension: `/Game/Carla/Maps/Town01`. Files of
 * the engine, a plug-in or an installed pack get its name for their root.
 *
 * @param path relative to the server's folder, with forward slashes
 * @param pack the name of the content pack, when the path is relative to one
 */
export function packagePathOf(path: string, pack?: string): string | undefined {
  const found = /(?:^|\/)Content\//i.exec(path);
  if (found === null) return undefined;
  const owner = path.slice(0, found.index);
  const rest = path.slice(found.index + found[0].length).replace(/\.[^./]*$/, '');
  if (owner === '' || owner === pack) return `/${pack ?? 'Game'}/${rest}`;
  const isProject = !owner.includes('/') && owner !== 'Engine';
  return `/${isProject ? 'Game' : owner.slice(owner.lastIndexOf('/') + 1)}/${rest}`;
}
