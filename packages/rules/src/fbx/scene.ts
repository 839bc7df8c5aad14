import type { RecordVisitor } from './records.js';

/** A node of an FBX that has a mesh. */
export interface FbxMesh {
  name: string;
  materials: string[];
}

/** An image that an FBX uses. Its paths are as the exporter wrote them, often with backslashes. */
export interface FbxTexture {
  /** Meant to be relative to the FBX, but sometimes absolute. */
  relativePath: string;
  /** Where it was on the author's machine. */
  authorPath: string;
  isEmbedded: boolean;
}

/** What an FBX holds, as far as it matters to CARLA's import. */
export interface FbxScene {
  meshes: FbxMesh[];
  textures: FbxTexture[];
  /** Whether a mesh is bound to a skeleton. */
  isRigged: boolean;
}

// Each thing that is kept counts as its text and a fixed overhead, which bounds the memory of a scene.
const MAX_KEPT = 40 * 1024 * 1024;
const OVERHEAD = 128;

const OBJECTS = new Set(['Model', 'Material', 'Deformer', 'Texture', 'Video']);
const IMAGE_FIELDS = new Set(['RelativeFilename', 'FileName', 'Filename', 'Content']);

/** Gathers a scene from the records of a file. */
export class SceneBuilder implements RecordVisitor {
  /** The sections that a whole file has, once they were met. */
  readonly has = { objects: false, connections: false };

  private readonly meshes = new Map<string, FbxMesh>();
  private readonly materials = new Map<string, string>();
  private readonly images: FbxTexture[] = [];
  private isRigged = false;
  private kept = 0;
  /** The names of the current record and of those above it. */
  private readonly path: string[] = [];

  /** Whether there was too much to keep, so that the scene is incomplete. */
  get isPastLimit(): boolean {
    return this.kept > MAX_KEPT;
  }

  open(name: string, depth: number): boolean {
    this.path.length = depth;
    this.path.push(name);
    const [section, object] = this.path;
    if (section === 'Objects') this.has.objects = true;
    if (section === 'Connections') this.has.connections = true;
    if (this.isPastLimit) return false;
    if (depth === 1) return section === 'Connections' || (section === 'Objects' && OBJECTS.has(name));
    const isImage = section === 'Objects' && (object === 'Texture' || object === 'Video');
    return depth === 2 && isImage && IMAGE_FIELDS.has(name);
  }

  values(values: readonly string[]): void {
    const [section, object, field] = this.path;
    if (section === 'Connections') this.connect(values);
    else if (field === undefined) this.addObject(object, values);
    else this.describeImage(field, values[0] ?? '');
  }

  scene(): FbxScene {
    // A `Texture` and a `Video` record name the same image, and only the `Video` can embed it.
    const textures = new Map<string, FbxTexture>();
    for (const image of this.images) {
      const path = image.relativePath || image.authorPath;
      if (path !== '' && !textures.get(path)?.isEmbedded) textures.set(path, image);
    }
    return { meshes: [...this.meshes.values()], textures: [...textures.values()], isRigged: this.isRigged };
  }

  private addObject(type: string | undefined, values: readonly string[]): void {
    // The values are an id, `Type::Name` and a kind. Version 6 has no ids, and refers to an object by that name.
    const [key = '', fullName = '', kind] = [values[0], ...values.slice(-2)];
    const name = fullName.replace(/^\w*::/, '');
    if (type === 'Deformer') this.isRigged ||= kind === 'Skin';
    if (type === 'Deformer' || (type === 'Model' && kind !== 'Mesh')) return;
    this.kept += OVERHEAD + values.join().length;
    if (type === 'Model') this.meshes.set(key, { name, materials: [] });
    else if (type === 'Material') this.materials.set(key, name);
    else this.images.push({ relativePath: '', authorPath: '', isEmbedded: false });
  }

  private describeImage(field: string, value: string): void {
    const image = this.images.at(-1);
    if (image === undefined) return;
    if (field === 'Content') image.isEmbedded ||= value !== '';
    else {
      image[field === 'RelativeFilename' ? 'relativePath' : 'authorPath'] = value;
      this.kept += value.length;
    }
  }

  private connect([, child = '', parent = '']: readonly string[]): void {
    const [material, mesh] = [this.materials.get(child), this.meshes.get(parent)];
    if (material === undefined || mesh === undefined) return;
    mesh.materials.push(material);
    this.kept += OVERHEAD;
  }
}
