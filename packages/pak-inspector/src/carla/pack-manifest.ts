import { decodeText, isLfsPointer } from '@carla/kit';
import { PACK_MANIFEST } from '@carla/rules';
import * as z from 'zod/mini';
import { reasonOf } from '../io/faults.js';
import { nameOf } from '../io/paths.js';

/** A map that a pack's manifest declares. */
export interface PackMap {
  name: string;
  /** Its package path. */
  package: string;
  /** Whether the manifest says that it was added without an OpenDRIVE file. */
  isRoadless: boolean;
  isPartitioned: boolean;
}

/** A CARLA 1.0 content pack, on its own or installed. */
export interface ContentPack {
  /** The path of the pack's manifest. */
  path: string;
  name: string;
  /** Why the manifest could not be read. */
  fault: string | undefined;
  version: string | undefined;
  baseRelease: string | undefined;
  platform: string | undefined;
  maps: PackMap[];
  /** SHA-256 by path relative to the package. */
  hashes: Map<string, string>;
}

// The server accepts a manifest whose fields are missing or of the wrong type, so each field has its own fallback.
const lenient = <T extends z.ZodMiniType>(schema: T): z.ZodMiniCatch<z.ZodMiniOptional<T>> =>
  z.catch(z.optional(schema), undefined);
const text = lenient(z.string().check(z.trim(), z.minLength(1)));
const mapSchema = z.pipe(
  z.transform((map: unknown) => (typeof map === 'string' ? { name: map } : map)),
  z.object({ name: text, package: text, xodr: lenient(z.string()), world_partition: lenient(z.boolean()) }),
);
const manifestSchema = z.object({
  name: text,
  version: text,
  base_release: text,
  platform: text,
  maps: lenient(z.array(lenient(mapSchema))),
  files: lenient(z.record(z.string(), text)),
});

/**
 * Reads a `carla-pack.json`.
 *
 * @param folder the one that holds it, with a trailing slash; empty for a pack on its own
 */
export function parsePackManifest(bytes: Uint8Array, folder: string, fallbackName: string): ContentPack {
  const manifest = parse(bytes);
  const fields = typeof manifest === 'string' ? manifestSchema.parse({}) : manifest;
  const name = fields.name ?? fallbackName;
  return {
    path: folder + PACK_MANIFEST,
    name,
    fault: typeof manifest === 'string' ? manifest : undefined,
    version: fields.version,
    baseRelease: fields.base_release,
    platform: fields.platform,
    maps: (fields.maps ?? []).flatMap((map) => {
      const written = map?.name ?? map?.package;
      if (map === undefined || written === undefined) return [];
      return {
        name: nameOf(written),
        package: map.package ?? `/${name}/Maps/${nameOf(written)}`,
        isRoadless: map.xodr === '',
        isPartitioned: map.world_partition === true,
      };
    }),
    hashes: new Map(
      Object.entries(fields.files ?? {}).flatMap(([path, hash]) =>
        hash === undefined ? [] : [[folder + path, hash.toLowerCase().replace(/^sha256:/, '')] as const],
      ),
    ),
  };
}

/** @returns the fields, or why there are none */
function parse(bytes: Uint8Array): z.infer<typeof manifestSchema> | string {
  if (isLfsPointer(bytes)) return 'it is a Git LFS pointer';
  try {
    return manifestSchema.safeParse(JSON.parse(decodeText(bytes))).data ?? 'it is not a JSON object';
  } catch (error) {
    return `it is not valid JSON (${reasonOf(error)})`;
  }
}
