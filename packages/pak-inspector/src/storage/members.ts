import { posix } from 'node:path';
import { briefList, counted, safePath } from '@carla/kit';
import { fail, pass, unproven, warn, type Finding, type PackagingError } from '@carla/report';
import { damaged, REPLACE_IT } from '../io/faults.js';
import { withinLimit } from '../io/limits.js';
import { PathLimits } from '../io/path-limits.js';
import { folderOf } from '../io/paths.js';
import { filesBehindLinks, loopingLink, misnamed } from './links.js';
import type { ArchiveContent, Stamp, StoredFile } from './store.js';

const MAX_LINK_HOPS = 40;

/** Collects an archive's members as extraction would leave them, and judges their names and links. */
export class Members {
  private readonly files = new Map<string, StoredFile>();
  private readonly folders = new Map<string, Stamp>();
  private readonly links = new Map<string, string>();
  private readonly repeated = new Set<string>();
  private readonly escaping: string[] = [];
  private readonly special: string[] = [];
  private readonly misnamed: string[] = [];
  private readonly pathLimits = new PathLimits();
  private count = 0;

  constructor(private readonly archiveName: string) {}

  /** @returns undefined when it is refused */
  addFile(name: string, facts: Omit<StoredFile, 'path' | 'storedPath'>): StoredFile | undefined {
    const path = this.admit(name);
    if (path === undefined || path === '') return undefined;
    if (this.files.has(path)) this.repeated.add(path);
    const { size, mode, modifiedMs, position } = facts;
    const file = { path, storedPath: path, size, mode, modifiedMs, position };
    this.files.set(path, file);
    return file;
  }

  addFolder(name: string, { mode, modifiedMs }: Stamp): void {
    const path = this.admit(name);
    if (path !== undefined && path !== '') this.folders.set(path, { mode, modifiedMs });
  }

  addHardLink(name: string, targetName: string): void {
    this.pathLimits.check(targetName);
    const path = safePath(targetName);
    const target = path === undefined ? undefined : this.files.get(path);
    if (path === undefined) this.addEscaping(name, `a hard link to ${targetName}`);
    else if (target === undefined) {
      const written = this.links.get(path);
      if (written === undefined)
        throw damaged(`${name} is a hard link to ${targetName}, which it does not hold`);
      this.addSymbolicLink(name, written);
    } else if (path !== safePath(name)) this.addFile(name, target);
  }

  addSymbolicLink(name: string, target: string): void {
    const path = this.admit(name);
    this.pathLimits.check(target);
    withinLimit(this.links.size + 1, 'symbolic links');
    if (path !== undefined) this.links.set(path, target);
  }

  addSpecial(name: string): void {
    const path = this.admit(name);
    if (path !== undefined) this.special.push(path);
  }

  /**
   * Records a member whose name is not UTF-8. Two such names can decode to the same text, and be mistaken for each
   * other.
   */
  addMisnamed(name: string): void {
    const path = this.admit(name);
    if (path !== undefined) this.misnamed.push(path);
  }

  /** @param fault why the archive could not be read to its end */
  finish(fault: PackagingError | undefined): Omit<ArchiveContent, 'open' | 'close'> {
    const findings: Finding[] = [];
    if (fault !== undefined) {
      // A limit, or a feature that we cannot read, does not show that the archive is damaged.
      const judge = fault.code === 'damaged' ? fail : unproven;
      findings.push(judge('archive', `${this.archiveName}: ${fault.message}`, fault.fix ?? REPLACE_IT));
    }
    findings.push(...this.resolveLinks().slice(0, 10), ...this.misnamed.slice(0, 10).map(misnamed));
    if (this.escaping.length > 0) {
      const message = `${counted(this.escaping.length, 'member')} would land outside the folder: ${briefList(this.escaping)}`;
      findings.push(
        fail('archive', message, 'Do not unpack it with tar or unzip. Get it again from a source you trust.'),
      );
    }
    if (fault === undefined && this.escaping.length === 0) {
      findings.unshift(pass('archive', `Read to its end: ${counted(this.files.size, 'file')}`));
    }
    return {
      kind: 'archive',
      files: [...this.files.values()],
      folders: [...this.folders.keys()],
      folderStamps: this.folders,
      links: this.links,
      unfollowed: [],
      notes: [],
      special: [...this.special, ...this.misnamed],
      repeated: [...this.repeated],
      findings,
      isBroken: fault !== undefined,
    };
  }

  private addEscaping(name: string, reason: string): void {
    this.countMember(name);
    this.escaping.push(`${name} (${reason})`);
  }

  private countMember(name: string): void {
    withinLimit(++this.count, 'entries');
    this.pathLimits.check(name);
  }

  private admit(name: string): string | undefined {
    this.countMember(name);
    const path = safePath(name);
    const link = path === undefined ? undefined : this.linkAbove(path);
    if (path !== undefined && link === undefined) return path;
    this.escaping.push(link === undefined ? name : `${name} (through the link ${link})`);
    return undefined;
  }

  private linkAbove(path: string): string | undefined {
    if (this.links.size === 0) return undefined;
    for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) {
      const target = this.links.get(path.slice(0, end));
      // A member may replace a harmless link of its own name, as when a tar is appended to.
      if (target !== undefined && (end < path.length || linkTarget(path, target) === undefined))
        return path.slice(0, end);
    }
    return undefined;
  }

  /** Makes what a link leads to appear under the link's name too, as it does in a folder. */
  private resolveLinks(): Finding[] {
    const toFolders: [string, string][] = [];
    const findings = [...this.links].flatMap(([path, written]) => {
      let target = linkTarget(path, written);
      for (let hops = 0; target !== undefined && this.links.has(target) && hops < MAX_LINK_HOPS; hops++) {
        target = linkTarget(target, this.links.get(target) ?? '');
      }
      if (target === undefined) {
        const fix = 'Archive the file itself rather than a link to it.';
        return [warn('archive', `${path} is a symbolic link to ${written}, outside the package`, fix, path)];
      }
      if (target === '' || path.startsWith(`${target}/`) || this.links.has(target))
        return [loopingLink(path)];
      const file = this.files.get(target);
      if (file !== undefined) this.files.set(path, { ...file, path, storedPath: path });
      else toFolders.push([path, target]);
      return [];
    });
    for (const file of filesBehindLinks(this.files.values(), toFolders)) this.files.set(file.path, file);
    return findings;
  }
}

function linkTarget(path: string, written: string): string | undefined {
  return written.startsWith('/') ? undefined : safePath(posix.join(folderOf(path), written));
}
