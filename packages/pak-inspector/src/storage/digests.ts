import type { PackagingError } from '@carla/report';
import type { ByteSource } from '../io/byte-source.js';
import { runDigestions, type Digester, type Digestion } from '../io/digest.js';

/** What digesters made of a store's files, by the files' positions. */
export class Digests {
  private readonly results = new Map<Digester<unknown>, Map<number, unknown>>();

  /** @param digesters those that see every file that is read to the end of an archive */
  constructor(readonly digesters: readonly Digester<unknown>[] = []) {}

  of<T>(digester: Digester<T>): Map<number, T | PackagingError> {
    const results = this.results.get(digester) ?? new Map<number, unknown>();
    this.results.set(digester, results);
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
    digesters = this.digesters.filter((digester) => digester.wants(file.path, file.size)),
  ): Promise<unknown[]> {
    const own = digesters.map((digester) => digester.digest(file.size, file.path));
    const results = await runDigestions(content, [...own, ...others]);
    digesters.forEach((digester, number) => this.of(digester).set(file.position, results[number]));
    return results.slice(own.length);
  }
}

/** Keeps the end of a file. */
export function* lastBytes(size: number, length: number): Digestion<Buffer> {
  return Buffer.from(yield [size - length, length]);
}
