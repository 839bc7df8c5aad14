import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { listFiles } from '../files.js';
import { Content } from './content.js';
import { Refusal } from './rpc.js';

const MANIFEST = 'carla-pack.json';

/** A content pack that is mounted. */
export interface Pack {
  name: string;
  version: string;
  baseRelease: string;
  folder: string;
  /** Package paths. */
  maps: string[];
  content: Content;
}

interface Manifest {
  name: string;
  version?: string;
  base_release?: string;
  platform?: string;
  maps?: { name: string; package?: string }[];
}

/** The content packs of a CARLA 1.0 server. One that cannot be mounted at the start is passed over in silence. */
export class Packs {
  readonly mounted: Pack[] = [];
  readonly #baseRelease: string;

  /** Undefined for a server from before content packs. */
  static of(project: string): Packs | undefined {
    return existsSync(join(project, 'BaseRelease')) ? new Packs(project) : undefined;
  }

  private constructor(project: string) {
    this.#baseRelease = readFileSync(join(project, 'BaseRelease'), 'utf8').trim();
    const parent = join(project, 'Packs');
    for (const name of existsSync(parent) ? readdirSync(parent).sort() : []) {
      try {
        this.mount(join(parent, name));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
  }

  mount(path: string): Pack {
    const folder = basename(path) === MANIFEST ? dirname(path) : path;
    const manifest = readManifest(folder);
    const problem = this.#problemWith(manifest, folder);
    if (problem !== undefined) throw new Refusal(`mount_content_pack: ${problem}`);
    const { name, version = '', base_release: baseRelease = '' } = manifest;
    const maps = (manifest.maps ?? []).map((map) => map.package ?? `/${name}/Maps/${map.name}`);
    const pack = { name, version, baseRelease, folder, maps, content: new Content(join(folder, 'Content')) };
    this.mounted.push(pack);
    return pack;
  }

  #problemWith(
    { name, base_release: base, platform = 'Linux' }: Manifest,
    folder: string,
  ): string | undefined {
    const files = listFiles(folder);
    const lone = files.find(
      (file) => file.endsWith('.utoc') && !files.includes(file.replace(/utoc$/, 'pak')),
    );
    if (this.mounted.some((pack) => pack.name === name)) return `a pack named '${name}' is already mounted`;
    if (base && base.toLowerCase() !== this.#baseRelease.toLowerCase())
      return `built for base release '${base}', and this server is '${this.#baseRelease}'`;
    if (platform !== 'Linux') return `built for platform '${platform}'`;
    if (!files.includes(`${name}.uplugin`)) return `${name}.uplugin is missing`;
    return lone === undefined ? undefined : `${lone} has no .pak`;
  }
}

function readManifest(folder: string): Manifest {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(join(folder, MANIFEST)))) as Manifest;
  } catch {
    throw new Refusal(`mount_content_pack: cannot read ${join(folder, MANIFEST)}`);
  }
}
