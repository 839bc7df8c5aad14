import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { UNFINISHED_FOLDER } from '@carla/rules';
import type { Change } from '../journal/journal.js';
import { SAVED_FOLDER, type RecordedLayer } from '../record/record.js';
import type { FileState } from '../release/survey.js';

/** One version of a file's content. */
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
 * The versions of one file of a release, as layers: the release's own at the bottom, then those of add-ons. The top
 * layer is the file in place, and the others are saved so that a removal can restore them. Add-ons can be added and
 * removed in any order. Nothing here touches the disk.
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

  /** Whether the file in place belongs to no add-on. */
  get isOwn(): boolean {
    return this.isPresent && this.layers.at(-1)?.owners.length === 0;
  }

  /** Whether the file in place was changed after an add-on installed it. */
  get isEdited(): boolean {
    return this.before.some((layer) => layer.at === this.path && isEdited(layer));
  }

  /** Whether content that the user changed has left the stack, and so has to be set aside. */
  get dropsEdit(): boolean {
    return this.dropped().some(isEdited);
  }

  /** Whether the file in place is this add-on's and no other's. */
  isOnlyOf(owner: string): boolean {
    const { owners = [] } = this.layers.at(-1) ?? {};
    return this.isPresent && owners.length === 1 && owners[0] === owner;
  }

  /** Whether all of its contents belong to other add-ons. */
  isOnlyOfOthers(owner: string): boolean {
    return this.layers.every(({ owners }) => owners.length > 0 && !owners.includes(owner));
  }

  /** Whether the file in place differs from an offer and is not older. */
  resists(offer: Offer): boolean {
    const top = this.isPresent ? this.layers.at(-1)?.actual : undefined;
    return top !== undefined && top.sha256 !== offer.sha256 && top.modifiedMs >= offer.modifiedMs;
  }

  /** The outcome for an add-on's file that is not installed: whether the file in place is the same or differs. */
  compare({ sha256 }: Offer): Outcome {
    return this.layers.at(-1)?.actual.sha256 === sha256 ? 'identical' : 'outdated';
  }

  /** Adds an add-on's file as the lowest layer. It is installed only when all the layers above it are removed. */
  joinLowest(owner: string, offer: Offer): Outcome {
    const [lowest] = this.layers;
    if (lowest === undefined) return this.join(owner, offer, true);
    if (lowest.sha256 === offer.sha256 && !isEdited(lowest)) lowest.owners = [...lowest.owners, owner];
    else this.layers.unshift(layerOf(owner, offer));
    return this.compare(offer);
  }

  /**
   * Adds an add-on's file. As with CARLA's `ImportAssets.sh`, it goes only above older content, unless `force` is
   * set. If another add-on's content is newer, this file is saved below it until that add-on is removed.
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
        this.leave(owner, found);
      }
      return found === top ? 'identical' : 'outdated';
    }
    if (found && !givesWay(found)) return 'outdated';

    const layer = layerOf(owner, offer);
    layers.splice(index + 1, 0, layer);
    this.leave(owner, layer);
    return found === top ? 'installed' : 'outdated';
  }

  /** Takes an add-on out. A layer is dropped when no other add-on ships the same content. */
  leave(owner: string, except?: Layer): void {
    this.layers = this.layers.filter((layer) => {
      if (layer === except || !layer.owners.includes(owner)) return true;
      layer.owners = layer.owners.filter((other) => other !== owner);
      return layer.owners.length > 0;
    });
  }

  /** Makes the file in place the release's own, so that it stays when its add-on leaves. */
  adopt(): void {
    Object.assign(this.layers.at(-1) ?? {}, { owners: [], sha256: null });
  }

  /**
   * The renames that put each layer where it now belongs, and the layers as they are to be recorded.
   *
   * @param asideFolder where dropped layers are kept. Without it they are deleted.
   * @returns also `keptAt`: the new paths of the layers that were set aside, and of an edited file that is now covered
   */
  settle(asideFolder?: string): { moves: Change['moves']; layers: RecordedLayer[]; keptAt: string[] } {
    const moves = this.dropped().map(({ at }, index) => ({
      from: at,
      to:
        asideFolder === undefined
          ? `${UNFINISHED_FOLDER}/${randomUUID()}`
          : `${asideFolder}/${this.path}${index > 0 ? `.${index + 1}` : ''}`,
    }));
    const keptAt = asideFolder === undefined ? [] : moves.map(({ to }) => to);
    // The top layer comes last, so its place has been cleared by then.
    const layers = this.layers.map((layer, index) => {
      const { owners, sha256, at } = layer;
      const saved = posix.dirname(at) === SAVED_FOLDER ? posix.basename(at) : randomUUID();
      const recorded = { owners, sha256, savedAs: index === this.layers.length - 1 ? null : saved };
      const to = locationOf(this.path, recorded);
      if (to !== at) moves.push({ from: at, to });
      if (to !== at && at === this.path && isEdited(layer)) keptAt.push(to);
      return recorded;
    });
    return { moves, layers, keptAt };
  }

  private dropped(): Layer[] {
    return this.before.filter((layer) => !this.layers.includes(layer));
  }
}

function layerOf(owner: string, offer: Offer): Layer {
  return { owners: [owner], sha256: offer.sha256, at: offer.stagedAt, actual: offer };
}

function isEdited({ sha256, actual }: Layer): boolean {
  return sha256 !== null && actual.sha256 !== sha256;
}
