import type { FbxMesh } from '../fbx/scene.js';

/** What a mesh of a map becomes: a semantic label, or `leftOut` when CARLA keeps it out of the level. */
export type MeshRole = 'road' | 'roadLine' | 'sidewalk' | 'terrain' | 'leftOut';

// The first row that matches wins, and any other mesh is terrain too.
const ROLES: readonly [RegExp, MeshRole][] = [
  [/Roads?_Road/i, 'road'],
  [/Roads?_Marking/i, 'roadLine'],
  [/Terrain/i, 'terrain'],
  [/Roads?_(?:Sidewalk|Curb|Gutter)/i, 'sidewalk'],
];

/** The word, "light" or "sign", for which CARLA skips a mesh that has it in its name or in that of a material. */
export function skippedWordIn(name: string): string | undefined {
  return /light|sign/i.exec(name)?.[0];
}

/**
 * What CARLA's import makes of a mesh. It goes by the name of the asset, which joins those of the file and the node.
 *
 * @param stem the name of the FBX without its extension
 */
export function meshRole(stem: string, { name, materials }: FbxMesh): MeshRole {
  const asset = `${stem}_${name}`;
  if ([asset, ...materials].some(skippedWordIn)) return 'leftOut';
  return ROLES.find(([pattern]) => pattern.test(asset))?.[1] ?? 'terrain';
}

/** Whether pedestrians can start on a mesh. The navigation tools go by the node's name, and mind its letter case. */
export function isWalkable({ name }: FbxMesh): boolean {
  return /Roads?_Sidewalk/.test(name);
}
