import { readFile, rename, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isFile } from '@carla/kit';
import writeFileAtomic from 'write-file-atomic';
import { METADATA_ENDING } from './release-metadata.js';
import type { Request } from './request.js';

/**
 * The release metadata of one build. CARLA gives that of every configuration the same name, so each build would
 * overwrite the last one's. That name is left to the plain Shipping package, and every other gets one of its own.
 */
export class KeptMetadata {
  /** Where it is once the build is done. */
  readonly path: string;
  readonly #writtenAs: string;
  #earlier: { bytes: Buffer; changedAt: number } | undefined;

  constructor(outputFolder: string, release: string, { config, ending }: Pick<Request, 'config' | 'ending'>) {
    const variant = config === 'Shipping' && ending === '' ? '' : `-${config}${ending}`;
    this.path = join(outputFolder, `${release}${variant}-${METADATA_ENDING}`);
    this.#writtenAs = join(outputFolder, `${release}-${METADATA_ENDING}`);
  }

  /** Remembers another package's file, of about 2 MB, that the cook will overwrite. */
  async beforeCook(): Promise<void> {
    if (this.path === this.#writtenAs || !isFile(this.#writtenAs)) return;
    this.#earlier = {
      bytes: await readFile(this.#writtenAs),
      changedAt: (await stat(this.#writtenAs)).ctimeMs,
    };
  }

  /** Gives the new file its name, and puts the other package's back. */
  async afterCook(): Promise<void> {
    if (this.path === this.#writtenAs || !isFile(this.#writtenAs)) return;
    if ((await stat(this.#writtenAs)).ctimeMs === this.#earlier?.changedAt) return;
    await rename(this.#writtenAs, this.path);
    await this.putBack();
  }

  /** Restores the other package's file. A build that fails or is cancelled while it archives has overwritten it too. */
  async putBack(): Promise<void> {
    const earlier = this.#earlier;
    this.#earlier = undefined;
    if (!earlier || (isFile(this.#writtenAs) && (await stat(this.#writtenAs)).ctimeMs === earlier.changedAt))
      return;
    await writeFileAtomic(this.#writtenAs, earlier.bytes);
  }
}
