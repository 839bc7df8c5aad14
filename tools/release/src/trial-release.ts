// Releases the committed code to a throwaway registry and uses it from outside. The work tree is only read.
import { join } from 'node:path';
import { withScratch } from './scratch.js';
import { useApps, useLibrary, USES, writeInputs } from './trial/consume.js';
import { proveNewerSiblingIsNoticed } from './trial/newer-sibling.js';
import { cloneWorkspace, publishEverything } from './trial/publish.js';
import { withRegistry } from './trial/registry.js';

await withScratch((scratch) =>
  withRegistry(scratch, async (registry) => {
    const clone = await cloneWorkspace(join(scratch, 'clone'), registry);
    await publishEverything(clone);
    await writeInputs(scratch);
    for (const name of Object.keys(USES) as (keyof typeof USES)[]) await useLibrary(name, scratch, registry);
    await useApps(scratch, registry);
    await proveNewerSiblingIsNoticed(clone, scratch, registry);
  }),
);
console.log('The trial release passed.');
