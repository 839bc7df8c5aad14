// The public API of @carla/package-json-schema. Generated: see docs/releasing.md.

import * as z from 'zod/mini';
import { Finding } from '@carla/report';
import { IdsOf } from '@carla/report';

declare module '@carla/package-json-schema' {
  export { CHECKS };
  export { DeclaredMap };
  export { DeclaredProp };
  export { Definition };
  export { DescribedMap };
  export { DescribedProp };
  export { ImportDescription };
  export { MAX_DEFINITION_BYTES };
  export { MapInput };
  export { PROP_SIZES };
  export { ParseOptions };
  export { ParsedDefinition };
  export { PropInput };
  export { PropSize };
  export { definitionSchema };
  export { generateDefinition };
  export { isImportDescription };
  export { isStockDefinition };
  export { parseDefinition };
  export { parseImportDescription };
}

declare module '@carla/package-json-schema/checks' {
  export { CHECKS };
}

declare module '@carla/report' {
  interface KnownChecks extends IdsOf<typeof CHECKS> {}
}

/** The checks that this library owns. */
declare const CHECKS: {
  build: {
    'package-definition': {
      meaning: string;
      fix: string;
    };
    'ingest-sources': {
      meaning: string;
      fix: string;
    };
  };
  artifact: {
    'ingest-result': {
      meaning: string;
      fix: string;
    };
  };
};

/** A map as the cook reads it. */
interface DeclaredMap extends MapInput {
  /** The cook target: `path`, a slash and `name`. */
  packagePath: string;
  /** 1-based line on which the entry starts. */
  line: number;
}

/** A prop as the cook and the server read it. */
interface DeclaredProp extends Omit<PropInput, 'size'> {
  /** In lower case; null when it is absent or none that CARLA knows. */
  size: PropSize | null;
  /** The cook target: `path` less its `.Object` part. */
  packagePath: string;
  /** 1-based line on which the entry starts. */
  line: number;
}

/** The JSON of a definition. */
type Definition = z.infer<typeof definitionSchema>;

/**
 * A `*.Package.json` in the form that CARLA writes. Its readers put up with more, such as `"false"` for
 * `false`, so use `parseDefinition` to judge a file.
 */
declare const definitionSchema: z.ZodMiniObject<
  {
    props: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          name: z.ZodMiniString<string>;
          path: z.ZodMiniString<string>;
          size: z.ZodMiniEnum<{
            big: 'big';
            small: 'small';
            tiny: 'tiny';
            medium: 'medium';
            huge: 'huge';
            Tiny: 'Tiny';
            Small: 'Small';
            Medium: 'Medium';
            Big: 'Big';
            Huge: 'Huge';
          }>;
        },
        z.core.$loose
      >
    >;
    maps: z.ZodMiniArray<
      z.ZodMiniObject<
        {
          name: z.ZodMiniString<string>;
          path: z.ZodMiniString<string>;
          use_carla_materials: z.ZodMiniBoolean<boolean>;
        },
        z.core.$loose
      >
    >;
  },
  z.core.$loose
>;

/** A map of an Import-side JSON. Its paths are as written, and so relative to that file. */
interface DescribedMap {
  name: string;
  xodr: string;
  /** The FBX of a standard map. */
  source: string | undefined;
  /** The FBX files of a tiled map; empty for a standard one. */
  tiles: string[];
  /** In metres. */
  tileSize: number | undefined;
  useCarlaMaterials: boolean;
}

/** A prop of an Import-side JSON. */
interface DescribedProp {
  name: string;
  source: string;
  tag: string;
  size: string;
}

/**
 * The text of a `*.Package.json`, laid out as CARLA writes it: props first, indented by four spaces.
 * Throws a `usage` error rather than give text that CARLA could not use.
 */
declare function generateDefinition(content: {
  maps?: readonly MapInput[];
  props?: readonly PropInput[];
}): string;

/** What CARLA's `Import.py` would get from a JSON. An entry that fails is left out of `maps` and `props`. */
interface ImportDescription {
  maps: DescribedMap[];
  props: DescribedProp[];
  /** Failures, in line order. */
  findings: Finding[];
}

/** Whether a text has the keys of an Import-side JSON rather than those of a definition. It need not be valid JSON. */
declare function isImportDescription(text: string): boolean;

/** Whether a file is named like CARLA's `Carla.Package.json` or `Default.Package.json`, which only the server reads. */
declare function isStockDefinition(file: string): boolean;

/** A map to write into a definition. */
interface MapInput {
  /** The `.umap` file's name, without the extension. */
  name: string;
  /** The folder that holds it, such as `/Game/Carla/Maps`. */
  path: string;
  /** Only `make import` acts on it. */
  useCarlaMaterials: boolean;
}

/** A larger definition fails unread. This is room for more than 10,000 props. */
declare const MAX_DEFINITION_BYTES: number;

/** What CARLA would get from a definition. An entry that fails is left out of `maps` and `props`. */
interface ParsedDefinition {
  /** No finding fails. */
  valid: boolean;
  maps: DeclaredMap[];
  props: DeclaredProp[];
  /** Warnings and failures, in line order. Empty for a faultless file. */
  findings: Finding[];
}

/** Judges a `*.Package.json` as CARLA's cook and server would read it. No content makes it throw. */
declare function parseDefinition(source: string | Uint8Array, options?: ParseOptions): ParsedDefinition;

/**
 * Reads a JSON of the `Import` folder as Python does, which is stricter than Unreal. No content makes it throw.
 *
 * @param file the name that findings give it
 */
declare function parseImportDescription(source: Uint8Array, file: string): ImportDescription;

/** Options of {@link parseDefinition}. */
interface ParseOptions {
  /** The name that findings give the file. Default: `Package.json`. */
  file?: string;
  /**
   * Whether an asset package is cooked from it, which needs both lists. Default: true, except for a
   * {@link isStockDefinition | stock definition}.
   */
  isCooked?: boolean;
}

/** The sizes that the server knows. It ignores their letter case. */
declare const PROP_SIZES: readonly ['tiny', 'small', 'medium', 'big', 'huge'];

/** A prop to write into a definition. */
interface PropInput {
  name: string;
  /** The mesh, such as `/Game/Park/Static/Bench.Bench`. */
  path: string;
  size: PropSize;
}

/** One of {@link PROP_SIZES}. */
type PropSize = (typeof PROP_SIZES)[number];
