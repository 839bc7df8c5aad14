import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { listFiles } from '../files.js';
import { pakFiles, tocPaths } from './containers.js';

/** The files below one `Content` folder, loose or in containers. */
export class Content {
  readonly #files = new Map<string, () => Buffer>();

  constructor(folder: string) {
    const add = (path: string, read: () => Buffer): void => {
      const inside = /(?<=^CarlaUnreal\/Content\/).+/.exec(path)?.[0];
      if (inside !== undefined) this.#files.set(inside, read);
    };
    for (const file of listFiles(folder)) {
      const read = (): Buffer => readFileSync(join(folder, file));
      if (file.endsWith('.utoc')) for (const path of tocPaths(read())) add(path, () => Buffer.alloc(0));
      else if (file.endsWith('.pak')) for (const entry of pakFiles(read())) add(...entry);
      else this.#files.set(file, read);
    }
  }

  /** Package paths. */
  maps(): string[] {
    return this.#matching(/\.umap$/).map((file) => `/Game/${file.slice(0, -'.umap'.length)}`);
  }

  roadsOf(map: string): string | undefined {
    const file = this.#matching(/\.xodr$/).find((path) => basename(path, '.xodr') === basename(map));
    return file === undefined ? undefined : this.#text(file);
  }

  /** The names of the props in the catalogues that match. One that does not parse is passed over, as in CARLA. */
  props(catalogues: RegExp): string[] {
    return this.#matching(catalogues).flatMap((file) => {
      try {
        const { props = [], Props = [] } = JSON.parse(this.#text(file)) as Catalogue;
        return [...props.map(({ name }) => name), ...Props.map(({ Name }) => Name)];
      } catch {
        return [];
      }
    });
  }

  #matching(pattern: RegExp): string[] {
    return [...this.#files.keys()].filter((path) => pattern.test(path));
  }

  #text(file: string): string {
    return new TextDecoder().decode(this.#files.get(file)?.());
  }
}

interface Catalogue {
  props?: { name: string }[];
  Props?: { Name: string }[];
}
