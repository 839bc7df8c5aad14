import type { Progress } from '@carla/kit';
import type { PackagingError } from '@carla/report';
import type { ByteSource } from '../io/byte-source.js';
import { runDigestions, type Digester, type Digestion } from '../io/digest.js';

/** What digesters made of a store's files, by the files' positions. */
export class Digests {
  private readonly results = new Map<Digester<unknown>['digest'], Map<number, unknown>>();

  /** @param digesters those that see every file that is read to the end of an archive */
  constructor(private readonly digesters: readonly Digester<unknown>[] = []) {}

  of<T>({ digest }: Pick<Digester<T>, 'digest'>): Map<number, T | PackagingError> {
    const results = this.results.get(digest) ?? new Map<number, unknown>();
    this.results.set(digest, results);
    return results as Map<number, T | PackagingError>;
  }

  /**
   * Shows a file to the digesters that want it.
   *
   * @param others run in the same reading
   * @returns the results of `others`
   */
  async take(
    file: { path: string; size: number; position: number },
    content: ByteSource,
    others: readonly Digestion<unknown>[] = [],
    progress?: Progress,
  ): Promise<unknown[]> {
    const digesters: Digester<unknown>[] = [];
    for (const digester of this.digesters) {
      if (digester.wants(file.path, file.size) && !digesters.some(({ digest }) => digest === digester.digest))
        digesters.push(digester);
    }
    if (digesters.length + others.length === 0) return [];
    const own = digesters.map((digester) => digester.digest(file.size, file.path));
    const results = await runDigestions(content, [...own, ...others], progress);
    digesters.forEach((digester, number) => this.of(digester).set(file.position, results[number]));
    return results.slice(own.length);
  }
}
