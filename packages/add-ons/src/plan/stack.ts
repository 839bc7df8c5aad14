import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { UNFINISHED_FOLDER } from '@carla/rules';
import type { Change } from '../journal/journal.js';
import { SAVED_FOLDER, type RecordedLayer } from '../record/record.js';
import type { FileState } from '../release/survey.js';

/** One content of a file. */
interface Layer extends Omit<RecordedLayer, 'savedAs'> {
  /** Where it is before the change: in place, saved or staged. */
  at: string;
  actual: FileState;
}

/** A file that an add-on brings. */
export interface Offer {
  sha256: string;
  modifiedMs: number;
  /** Where it will be unpacked to, if it is needed. */
  stagedAt: string;
}

/** `outdated`: the release keeps a file that differs, because the add-on's is not newer. */
export type Outcome = 'installed' | 'identical' | 'outdated';

export function locationOf(path: string, { savedAs }: RecordedLayer): string {
  return savedAs === null ? path : `${SAVED_FOLDER}/${savedAs}`;
}

/**
 * Every content that one file of a release has had and can go back to: the release's own, then those of
 * add-ons. The top one is in place. Add-ons join and leave in any order. Nothing here touches the disk.
 */
export class Stack {
  private layers: Layer[];
  private readonly before: readonly Layer[];
  private isPresent: boolean;

  /** @param states of the file and of its saved layers, where they exist */
  constructor(
    readonly path: string,
    recorded: readonly RecordedLayer[],
    states: ReadonlyMap<string, FileState>,
  ) {
    const own: RecordedLayer[] = recorded.some(({ savedAs }) => savedAs === null)
      ? []
      : [{ owners: [], sha256: null, savedAs: null }];
    this.layers = [...recorded, ...own].flatMap((layer) => {
      const at = locationOf(path, layer);
      const actual = states.get(at);
      return actual ? [{ owners: layer.owners, sha256: layer.sha256, at, actual }] : [];
    });
    this.before = [...this.layers];
    this.isPresent = states.has(path);
  }

  /**
   * Adds an add-on's file. As with CARLA's `ImportAssets.sh`, it goes only above older content, unless `force` is
   * set. Below newer content of another add-on, it waits for that one to leave.
   */
  join(owner: string, offer: Offer, force: boolean): Outcome {
    const { layers, isPresent } = this;
    const top = layers.at(-1);
    const isSame = (layer: Layer): boolean => isPresent && layer.actual.sha256 === offer.sha256;
    const givesWay = (layer: Layer): boolean =>
      force || !isPresent || layer.actual.modifiedMs < offer.modifiedMs;
    const isAnothers = ({ owners }: Layer): boolean => owners.length > 0 && !owners.includes(owner);
    const index = layers.findLastIndex((layer) => isSame(layer) || givesWay(layer) || !isAnothers(layer));
    const found = layers[index];
    this.isPresent = true;

    if (found && isSame(found)) {
      if (found.owners.length > 0) {
        found.owners = [...new Set([...found.owners, owner])];
        found.sha256 = offer.sha256;
        this.leave(owner, force, found);
      }
      return found === top ? 'identical' : 'outdated';
    }
    if (found && !givesWay(found)) return 'outdated';

    const layer = { owners: [owner], sha256: offer.sha256, at: offer.stagedAt, actual: offer };
    layers.splice(index + 1, 0, layer);
    this.leave(owner, force, layer);
    return found === top ? 'installed' : 'outdated';
  }

  /**
   * Takes an add-on out. Content that was changed since becomes the release's own, unless `force` is set.
   *
   * @returns whether there was such content
   */
  leave(owner: string, force: boolean, except?: Layer): boolean {
    let keptChange = false;
    this.layers = this.layers.filter((layer) => {
      if (layer === except || !layer.owners.includes(owner)) return true;
      layer.owners = layer.owners.filter((other) => other !== owner);
      if (layer.owners.length > 0) return true;
      if (force || layer.actual.sha256 === layer.sha256) return false;
      layer.sha256 = null;
      return (keptChange = true);
    });
    return keptChange;
  }

  /** The renames that put each layer where it now belongs, and the layers as they are to be recorded. */
  settle(): { moves: Change['moves']; layers: RecordedLayer[] } {
    const moves = this.before
      .filter((layer) => !this.layers.includes(layer))
      .map(({ at }) => ({ from: at, to: `${UNFINISHED_FOLDER}/${randomUUID()}` }));
    // The top layer comes last, so its place has been cleared by then.
    const layers = this.layers.map(({ owners, sha256, at }, index) => {
      const saved = posix.dirname(at) === SAVED_FOLDER ? posix.basename(at) : randomUUID();
      const layer = { owners, sha256, savedAs: index === this.layers.length - 1 ? null : saved };
      const to = locationOf(this.path, layer);
      if (to !== at) moves.push({ from: at, to });
      return layer;
    });
    return { moves, layers };
  }
}
