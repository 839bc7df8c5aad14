import type { Finding } from '@carla/report';
import type { PropSize } from './schema.js';

/** A map to write into a definition. */
export interface MapInput {
  /** The `.umap` file's name, without the extension. */
  name: string;
  /** The folder that holds it, such as `/Game/Carla/Maps`. */
  path: string;
  /** Only `make import` acts on it. */
  useCarlaMaterials: boolean;
}

/** A prop to write into a definition. */
export interface PropInput {
  name: string;
  /** The mesh, such as `/Game/Park/Static/Bench.Bench`. */
  path: string;
  size: PropSize;
}

/** A map as the cook reads it. */
export interface DeclaredMap extends MapInput {
  /** The cook target: `path`, a slash and `name`. */
  packagePath: string;
  /** 1-based line on which the entry starts. */
  line: number;
}

/** A prop as the cook and the server read it. */
export interface DeclaredProp extends Omit<PropInput, 'size'> {
  /** In lower case; null when it is absent or none that CARLA knows. */
  size: PropSize | null;
  /** The cook target: `path` less its `.Object` part. */
  packagePath: string;
  /** 1-based line on which the entry starts. */
  line: number;
}

/** What CARLA would get from a definition. An entry that fails is left out of `maps` and `props`. */
export interface ParsedDefinition {
  /** No finding fails. */
  valid: boolean;
  maps: DeclaredMap[];
  props: DeclaredProp[];
  /** Warnings and failures, in line order. Empty for a faultless file. */
  findings: Finding[];
}
