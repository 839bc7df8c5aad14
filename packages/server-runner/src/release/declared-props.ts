import { buffer } from 'node:stream/consumers';
import { parseJson } from '@carla/kit';
import { MAX_DEFINITION_BYTES, parseDefinition } from '@carla/package-json-schema';
import { openPackage } from '@carla/pak-inspector';
import { PackagingError } from '@carla/report';
import { isPropCatalogue } from '@carla/rules';
import * as z from 'zod/mini';
import type { Settings } from '../options.js';
import type { Release } from './locate.js';

/** A prop that the server should offer. */
export interface DeclaredProp {
  name: string;
  /** The catalogue that declares it, relative to the server's folder. */
  file: string;
}

const DEFINITION = /\.Package\.json$/i;
const parameters = z.object({ Props: z.array(z.object({ Name: z.string() })) });

/** The props in the catalogues that the server reads. It throws unless every catalogue could be read. */
export async function readDeclaredProps(release: Release, settings: Settings): Promise<DeclaredProp[]> {
  const { aesKey, decoder, signal } = settings;
  // The server that we start follows links, so what it loads lies behind them too.
  const reader = await openPackage(release.folder, { aesKey, decoder, signal, followLinks: true });
  try {
    // Catalogues are loose or in a .pak, so an IoStore container that cannot be listed hides none.
    const unlisted = reader.findings.find(
      ({ status, path = '' }) => (status === 'fail' || status === 'skip') && /\.pak$/i.test(path),
    );
    if (unlisted) throw new PackagingError('unsupported', unlisted.message, { fix: unlisted.fix });
    const props: DeclaredProp[] = [];
    for (const { path, size } of reader.entries) {
      if (!isPropCatalogue(path, release.line)) continue;
      if (size > MAX_DEFINITION_BYTES)
        throw new PackagingError('limit-exceeded', `${path} is too large for a catalogue.`);
      const names = propNames(path, await buffer(reader.read(path)));
      props.push(...names.map((name) => ({ name, file: path })));
    }
    return props;
  } finally {
    await reader.close();
  }
}

/** None for a file that does not parse, which the server passes over too. */
export function propNames(path: string, bytes: Uint8Array): string[] {
  if (DEFINITION.test(path)) return parseDefinition(bytes).props.map(({ name }) => name);
  return parameters.safeParse(parseJson(bytes)).data?.Props.map(({ Name }) => Name) ?? [];
}
