import * as z from 'zod/mini';

/** The sizes that the server knows. It ignores their letter case. */
export const PROP_SIZES = ['tiny', 'small', 'medium', 'big', 'huge'] as const;

/** One of {@link PROP_SIZES}. */
export type PropSize = (typeof PROP_SIZES)[number];

// Unreal forbids these in a package path. CARLA joins maps with "+", so a map cannot have that either.
const FORBIDDEN = String.raw`/\\:*?"<>|' ,.&!~@#\u0000-\u001f`;
const SEGMENT = `[^${FORBIDDEN}]+`;
const MAP_SEGMENT = `[^${FORBIDDEN}+]+`;

function text(pattern: string, description: string): z.ZodMiniString<string> {
  return z.string().check(z.regex(new RegExp(pattern)), z.describe(description));
}

export const mapSchema = z.looseObject({
  name: text(`^${MAP_SEGMENT}(?:/${MAP_SEGMENT})*$`, "The .umap file's name, without the extension."),
  path: text(`^(?:/${MAP_SEGMENT})+$`, 'The folder that holds the .umap file, such as /Game/Carla/Maps.'),
  use_carla_materials: z.boolean().check(z.describe("Whether make import applies CARLA's road materials.")),
});

export const propSchema = z.looseObject({
  name: text(String.raw`\S`, 'The name under which the server registers the prop.'),
  path: text(
    String.raw`^(?:/${SEGMENT}){2,}(?:\.(?!uasset$|fbx$)${SEGMENT})?$`,
    'The static mesh, such as /Game/Park/Static/Bench.Bench.',
  ),
  size: z
    .enum([...PROP_SIZES, 'Tiny', 'Small', 'Medium', 'Big', 'Huge'])
    .check(z.describe('The rough size that the server reports for the prop.')),
});

/**
 * A `*.Package.json` in the form that CARLA writes. Its readers put up with more, such as `"false"` for
 * `false`, so use `parseDefinition` to judge a file.
 */
export const definitionSchema = z
  .looseObject({
    props: z.array(propSchema).check(z.describe('Static meshes to cook and to offer as blueprints.')),
    maps: z.array(mapSchema).check(z.describe('Maps to cook.')),
  })
  .check(z.meta({ title: 'CARLA package definition (*.Package.json)' }));

/** The JSON of a definition. */
export type Definition = z.infer<typeof definitionSchema>;
