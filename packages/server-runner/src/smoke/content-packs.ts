import { basename } from 'node:path';
import { about, fail, pass, warn, type Finding } from '@carla/report';
import { orRefusal } from '../rpc/fault.js';
import type { KnownPack, Simulator } from '../rpc/simulator.js';
import type { Server } from '../server/server.js';

/** One finding for each installed pack, about the name of its folder. */
export async function checkContentPacks(server: Server, folders: readonly string[]): Promise<Finding[]> {
  const when = 'while listing its content packs';
  const { value, failure } = await server.ask('content-packs', when, async (simulator) => {
    const known = await simulator.contentPacks();
    const findings: Finding[] = [];
    for (const folder of folders)
      findings.push(about(basename(folder), await checkPack(simulator, known, folder)));
    return findings;
  });
  return failure === undefined ? value : [failure];
}

export async function checkPack(
  simulator: Pick<Simulator, 'mountPack'>,
  known: readonly KnownPack[] | undefined,
  folder: string,
): Promise<Finding> {
  const name = basename(folder);
  if (known === undefined) {
    const message = `${name} is installed, but this server is from before content packs.`;
    return fail('content-packs', message, 'Install it into a release of CARLA 1.0 or later.', folder);
  }
  if (known.some((pack) => pack.isMounted && [pack.name, basename(pack.folder)].includes(name)))
    return pass('content-packs', `${name} is mounted.`, folder);

  // A Shipping server logs nothing, and tells its reason only to one who asks it to try again.
  const refusal = await orRefusal(simulator.mountPack(folder));
  if (refusal === undefined) {
    const fix = 'Have clients mount it, or look in the log of a Development package for "Content packs:".';
    return warn('content-packs', `${name} was mounted only when the server was asked to.`, fix, folder);
  }
  return fail(
    'content-packs',
    `${name} is not mounted: ${refusal.message.replace(/^mount_content_pack: /, '')}`,
    'Build the pack against this release and import it again, or take it out ("carla-package help remove" shows how).',
    folder,
  );
}
