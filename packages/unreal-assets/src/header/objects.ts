import { i32, i64 } from '@carla/kit';
import { damaged } from './error.js';
import type { Names } from './names.js';
import type { Summary } from './summary.js';
import { UE4, UE5 } from './versions.js';

/** An object that a package holds. */
export interface ExportedObject {
  /** Its outers and its name, less the package: `Town15.PersistentLevel.Floor`. */
  path: string;
  className: string;
}

/** An object that a package takes from another. */
export interface ImportedObject extends ExportedObject {
  package: string;
}

/** Where an exported object's data lies. */
export interface ExportData {
  /** From the end of the header, which for a cooked package is the start of its `.uexp`. */
  offset: number;
  size: number;
}

/** Offsets within an import. */
const IMPORT = { classPackage: 0, className: 8, outer: 16, name: 20, package: 28 };
const PUBLIC_OBJECT = 1;
/** Real objects nest a dozen deep at most, so a longer chain is a circle. */
const MAX_DEPTH = 64;

/**
 * The import and export tables, read in place. As in the file, an object is -n for the nth import and +n
 * for the nth export.
 */
export class Objects {
  /** Offsets within an export. */
  readonly #export: { outer: number; name: number; flags: number; size: number; isAsset: number };

  constructor(
    private readonly bytes: Buffer,
    private readonly summary: Summary,
    private readonly names: Names,
  ) {
    const { ue4, ue5 } = summary.layout;
    const outer = ue4 >= UE4.exportTemplate ? 12 : 8;
    const size = outer + 16;
    const isAsset =
      size +
      (ue4 >= UE4.wideExportSizes ? 16 : 8) +
      (ue5 < UE5.noExportGuid ? 16 : 0) +
      (ue5 >= UE5.inheritedInstance ? 4 : 0) +
      20;
    this.#export = { outer, name: outer + 4, flags: outer + 12, size, isAsset };
    this.#checkIndexes();
  }

  /** Calls back for each import that is a package or names one, with the package. */
  eachImportedPackage(visit: (name: string) => void): void {
    for (let object = -1; object >= -this.summary.imports.count; object--) {
      const name = this.#outer(object) === 0 ? this.#name(object) : this.#ownPackage(object);
      if (name !== undefined) visit(name);
    }
  }

  /** The package that holds an import. Undefined for one that lies inside an export. */
  packageOfImport(object: number): string | undefined {
    for (let depth = 0, current = object; current < 0; depth++) {
      if (depth > MAX_DEPTH) throw circle();
      const outer = this.#outer(current);
      const name = outer === 0 ? this.#name(current) : this.#ownPackage(current);
      if (name !== undefined) return name;
      current = outer;
    }
    return undefined;
  }

  isOptional(object: number): boolean {
    const { layout, imports } = this.summary;
    return layout.ue5 >= UE5.optionalResources && this.#i32(object, imports.entrySize - 4) !== 0;
  }

  /** The classes of the exports that are marked as assets. Before that mark, public top-level ones count. */
  assetClasses(): string[] {
    const classes = new Set<string>();
    const marked = this.summary.layout.ue4 >= UE4.isAsset;
    for (let object = 1; object <= this.summary.exports.count; object++) {
      const isAsset = marked
        ? this.#i32(object, this.#export.isAsset) !== 0
        : this.#outer(object) === 0 && (this.#i32(object, this.#export.flags) & PUBLIC_OBJECT) !== 0;
      if (isAsset) classes.add(this.#className(object));
    }
    return [...classes].sort();
  }

  /** Where the last export's data ends, counted from the start of the header. */
  endOfExports(): number {
    let end = this.bytes.length;
    for (let object = 1; object <= this.summary.exports.count; object++) {
      const { offset, size } = this.#data(object);
      end = Math.max(end, this.bytes.length + offset + size);
    }
    return end;
  }

  dataOfClass(pattern: RegExp): ExportData[] {
    const found: ExportData[] = [];
    for (let object = 1; object <= this.summary.exports.count; object++)
      if (pattern.test(this.#className(object))) found.push(this.#data(object));
    return found;
  }

  imported(): ImportedObject[] {
    const objects: ImportedObject[] = [];
    for (let object = -1; object >= -this.summary.imports.count; object--) {
      const name = this.#outer(object) === 0 ? undefined : this.packageOfImport(object);
      if (name !== undefined) objects.push({ package: name, ...this.#describe(object) });
    }
    return objects;
  }

  exported(): ExportedObject[] {
    return Array.from({ length: this.summary.exports.count }, (_, index) => this.#describe(index + 1));
  }

  #data(object: number): ExportData {
    const wide = this.summary.layout.ue4 >= UE4.wideExportSizes;
    const read = wide ? i64 : i32;
    const at = this.#start(object) + this.#export.size;
    const size = read(this.bytes, at);
    const offset = read(this.bytes, at + (wide ? 8 : 4));
    if (size < 0 || offset < 0) throw damaged('an export has a negative size or offset');
    return { offset: offset - this.bytes.length, size };
  }

  #describe(object: number): ExportedObject {
    let path = this.#name(object);
    for (let depth = 0, outer = this.#outer(object); outer !== 0; depth++) {
      if (depth > MAX_DEPTH) throw circle();
      const next = this.#outer(outer);
      if (outer > 0 || next !== 0) path = `${this.#name(outer)}.${path}`;
      outer = next;
    }
    return { path, className: this.#className(object) };
  }

  #checkIndexes(): void {
    const { imports, exports } = this.summary;
    const check = (object: number): void => {
      if (object < -imports.count || object > exports.count) throw damaged('it uses an object that it lacks');
    };
    for (let object = -1; object >= -imports.count; object--) {
      const start = this.#start(object);
      this.names.indexAt(start + IMPORT.classPackage);
      this.names.indexAt(start + IMPORT.className);
      this.names.indexAt(start + IMPORT.name);
      check(this.#outer(object));
    }
    for (let object = 1; object <= exports.count; object++) {
      this.names.indexAt(this.#start(object) + this.#export.name);
      check(this.#i32(object, 0));
      check(this.#outer(object));
    }
  }

  /** An external actor is imported with its own package named. In a 5.8 cook that field means nothing. */
  #ownPackage(object: number): string | undefined {
    if (this.summary.cooked || this.summary.layout.ue4 < UE4.importPackage) return undefined;
    const name = this.names.at(this.#start(object) + IMPORT.package);
    return name === 'None' ? undefined : name;
  }

  #className(object: number): string {
    if (object < 0) return this.names.at(this.#start(object) + IMPORT.className);
    const classObject = this.#i32(object, 0);
    return classObject === 0 ? 'Class' : this.#name(classObject);
  }

  #name(object: number): string {
    return this.names.at(this.#start(object) + (object < 0 ? IMPORT.name : this.#export.name));
  }

  #outer(object: number): number {
    return this.#i32(object, object < 0 ? IMPORT.outer : this.#export.outer);
  }

  #i32(object: number, field: number): number {
    return i32(this.bytes, this.#start(object) + field);
  }

  #start(object: number): number {
    const table = object < 0 ? this.summary.imports : this.summary.exports;
    return table.offset + (Math.abs(object) - 1) * table.entrySize;
  }
}

function circle(): Error {
  return damaged('an object lies inside itself');
}
