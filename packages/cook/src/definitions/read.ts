import { readFileSync, statSync } from 'node:fs';
import { MAX_DEFINITION_BYTES } from '@carla/package-json-schema';

/** The bytes of a definition or an Import-side JSON. An oversized one is not read, as the parsers refuse it by its size. */
export function readDefinitionBytes(file: string): Uint8Array {
  return statSync(file).size > MAX_DEFINITION_BYTES
    ? new Uint8Array(MAX_DEFINITION_BYTES + 1)
    : readFileSync(file);
}
