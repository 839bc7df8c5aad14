import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { listFiles } from '../files.js';
import { loadAsset, type Asset } from './asset.js';
import { PLATFORM } from './platform.js';

/** An Unreal project on disk. */
export class Project {
  readonly folder: string;
  readonly name: string;

  /** @param engine the version that opens it, such as `4.26` */
  constructor(
    readonly file: string,
    readonly engine: string,
  ) {
    this.folder = dirname(file);
    this.name = basename(file, '.uproject');
  }

  path(...parts: string[]): string {
    return join(this.folder, ...parts);
  }

  /** A file's text, or nothing when it is absent. */
  read(file: string): string {
    return existsSync(this.path(file)) ? readFileSync(this.path(file), 'utf8') : '';
  }

  asset(packagePath: string): Asset | undefined {
    const stem = this.#pathOf(packagePath);
    const file = [`${stem}.umap`, `${stem}.uasset`].find((path) => existsSync(this.path(path)));
    return file === undefined
      ? undefined
      : loadAsset(packagePath, file, readFileSync(this.path(file)), this.engine);
  }

  /** The package paths below a folder such as `/Game/Carla/Static`. */
  packagesIn(folder: string): string[] {
    return listFiles(this.path(this.#pathOf(folder)))
      .filter((file) => /\.(umap|uasset)$/.test(file))
      .map((file) => `${folder}/${file.replace(/\.\w+$/, '')}`);
  }

  /** The paths of a packaging list, after the `+`, `.`, `-` and `!` lines of the default and the platform's ini. */
  packagingList(key: string): string[] {
    const text = `${this.read('Config/DefaultGame.ini')}\n${this.read(`Config/${PLATFORM.target}/${PLATFORM.target}Game.ini`)}`;
    let paths: string[] = [];
    let inSection = false;
    for (const line of text.split('\n').map((raw) => raw.trim())) {
      if (line.startsWith('[')) inSection = line === '[/Script/UnrealEd.ProjectPackagingSettings]';
      const [, operator, name, path = ''] = /^([-+.!]?)(\w+)\s*=(?:.*?"(.*)")?/.exec(line) ?? [];
      if (!inSection || name !== key) continue;
      paths = operator === '!' || operator === '' ? [] : paths.filter((other) => other !== path);
      if (operator !== '!' && operator !== '-') paths.push(path);
    }
    return paths;
  }

  get bootMap(): string {
    return /^GameDefaultMap=([^.\s]+)/m.exec(this.read('Config/DefaultEngine.ini'))?.[1] ?? '';
  }

  get gameMode(): string | undefined {
    return /^GlobalDefaultGameMode=(\/Game[^.\s]+)/m.exec(this.read('Config/DefaultEngine.ini'))?.[1];
  }

  get version(): string {
    return /^ProjectVersion=(\S+)/m.exec(this.read('Config/DefaultGame.ini'))?.[1] ?? '';
  }

  #pathOf(packagePath: string): string {
    return packagePath.replace(/^\/([^/]+)/, (_, root: string) => {
      if (root === 'Game') return 'Content';
      return `Plugins/${existsSync(this.path('Plugins/Packs', root)) ? 'Packs/' : ''}${root}/Content`;
    });
  }
}
