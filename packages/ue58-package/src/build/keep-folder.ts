import { rename, rm } from 'node:fs/promises';
import { isFolder } from '@carla/kit';
import { stagedCopyOf } from './artifact.js';

/**
 * The folder of an earlier package, during a build with a suffix. CARLA can only cook into that folder, so it waits
 * under another name, which is a package's too: even after SIGKILL it is found and listed.
 */
export class KeptFolder {
  readonly #folder: string;
  readonly #ending: string;
  #aside: string | undefined;

  constructor(folder: string, ending: string) {
    this.#folder = folder;
    this.#ending = ending;
  }

  async beforeCook(): Promise<void> {
    if (!isFolder(this.#folder)) return;
    const aside = `${this.#folder}_earlier-${Date.now()}`;
    await rename(this.#folder, aside);
    this.#aside = aside;
  }

  /** The engine's staging folder follows the new package, so that the earlier one is never compared with it. */
  async afterCook(written: string): Promise<void> {
    if (!isFolder(stagedCopyOf(written))) return;
    const target = stagedCopyOf(written + this.#ending);
    await rm(target, { recursive: true, force: true });
    await rename(stagedCopyOf(written), target);
  }

  /** What is in its place by now is the remains of a cook that failed. */
  async putBack(): Promise<void> {
    if (this.#aside === undefined) return;
    for (const remains of [this.#folder, stagedCopyOf(this.#folder)])
      await rm(remains, { recursive: true, force: true });
    await rename(this.#aside, this.#folder);
  }
}
