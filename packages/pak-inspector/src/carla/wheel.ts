import { decodeText, Progress } from '@carla/kit';
import { PackagingError, type TaskOptions } from '@carla/report';
import { readRange, type ByteSource } from '../io/byte-source.js';
import { attempt, damaged } from '../io/faults.js';
import { withinLimit } from '../io/limits.js';
import { nameOf } from '../io/paths.js';
import type { FileView } from '../view/file-view.js';
import type { LooseFile } from '../view/package-file.js';

/** A Python wheel, as its own metadata describes it. */
export interface Wheel {
  path: string;
  version: string | undefined;
  /** Such as `cp310-cp310-linux_x86_64`. */
  tags: string[];
  /** Why it could not be opened. `version` and `tags` then come from its name. */
  fault: string | undefined;
}

export const WHEEL_PATH = /^PythonAPI\/carla\/dist\/carla-[^/]*\.whl$/i;

export async function readWheel(view: FileView, file: LooseFile, task: TaskOptions): Promise<Wheel> {
  const [, version, ...tag] = nameOf(file.path).slice(0, -4).split('-');
  const named: Wheel = {
    path: file.path,
    version,
    tags: tag.length < 3 ? [] : [tag.slice(-3).join('-')],
    fault: undefined,
  };
  const source = view.store.open(file);
  try {
    const metadata = await attempt(() => readMetadata(source, new Progress(task)));
    if (metadata instanceof PackagingError) return { ...named, fault: metadata.message };
    const values = (field: string): string[] =>
      [...metadata.matchAll(new RegExp(`^${field}:[ \\t]*(\\S{1,200})`, 'gim'))].map(
        (found) => found[1] ?? '',
      );
    const tags = values('Tag');
    return { ...named, version: values('Version')[0] ?? version, tags: tags.length > 0 ? tags : named.tags };
  } finally {
    await source.release();
  }
}

/** The headers of `METADATA` and `WHEEL`. */
async function readMetadata(source: ByteSource, progress: Progress): Promise<string> {
  if (source.size === 0) throw damaged('it is empty');
  const { findZipData, openZipEntry, readZipDirectory } = await import('../storage/zip-directory.js');
  const entries = (await readZipDirectory(source, progress)).filter(({ name }) =>
    /^[^/]+\.dist-info\/(?:METADATA|WHEEL)$/.test(name),
  );
  if (entries.length === 0) throw damaged('it has no .dist-info metadata');
  const headers: string[] = [];
  for (const entry of entries.slice(0, 2)) {
    const content = openZipEntry(source, entry, await findZipData(source, entry), progress);
    try {
      const bytes = await readRange(content, 0, withinLimit(entry.size, 'bytes of metadata'));
      headers.push(decodeText(bytes).split(/\r?\n\r?\n/, 1)[0] ?? '');
    } finally {
      await content.release();
    }
  }
  return headers.join('\n');
}
