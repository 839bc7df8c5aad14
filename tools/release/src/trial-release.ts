// Releases the committed code to a throwaway registry and uses it from outside. The work tree is only read.
import { join } from 'node:path';
import { withScratch } from './scratch.js';
import { consume, LIBRARY } from './trial/consume.js';
import { publishFromClone } from './trial/publish.js';
import { withRegistry } from './trial/registry.js';

await withScratch((scratch) =>
  withRegistry(scratch, async (registry) => {
    const version = await publishFromClone(join(scratch, 'clone'), registry, LIBRARY);
    await consume(join(scratch, 'user'), registry, version);
  }),
);
console.log('The trial release passed.');
