/** What files are coloured by. The first match counts, and the last kind takes the rest. */
export const KINDS: readonly { label: string; pattern: RegExp }[] = [
  { label: 'Assets', pattern: /\.(?:uasset|uexp)$/i },
  { label: 'Bulk data', pattern: /\.(?:ubulk|uptnl)$/i },
  { label: 'Maps and roads', pattern: /\.(?:umap|xodr|pcd)$|\/(?:Nav|TM)\/[^/]+$/i },
  { label: 'Debug symbols', pattern: /\.(?:debug|sym|pdb)$/i },
  { label: 'Programs', pattern: /\.(?:so|dll|exe|sh|py|whl|egg)$|\/Binaries\//i },
  { label: 'Other', pattern: /^/ },
];

/** The index of a file's kind. */
export function kindOf(path: string): number {
  return KINDS.findIndex(({ pattern }) => pattern.test(path));
}
