import { writeFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Header, type HeaderData } from 'tar/header';
import { ZipFile } from 'yazl';
import { scratch } from '../support.js';

export type Member = HeaderData & { content?: string };

/** A member that makes an archive an asset package. */
export const ASSET: Member = { path: 'CarlaUE4/Content/a.uasset', content: 'asset' };

/** A tar with members that GNU tar would not write. */
export function craftTar(members: Member[]) {
  const blocks = members.flatMap(({ content = '', ...fields }) => {
    const header = Buffer.alloc(512);
    new Header({ type: 'File', mode: 0o644, size: content.length, mtime: new Date(1e12), ...fields }).encode(
      header,
    );
    return [header, Buffer.concat([Buffer.from(content)], Math.ceil(content.length / 512) * 512)];
  });
  return save('crafted.tar', Buffer.concat([...blocks, Buffer.alloc(1024)]));
}

/** A zip with one more member, of a name that yazl would refuse. */
export async function craftZip(name: string) {
  const zip = new ZipFile();
  const placeholder = 'X'.repeat(name.length);
  for (const path of [ASSET.path!, placeholder]) zip.addBuffer(Buffer.from('asset'), path);
  zip.end();
  const bytes = (await buffer(zip.outputStream)).toString('latin1').replaceAll(placeholder, name);
  return save('crafted.zip', Buffer.from(bytes, 'latin1'));
}

export function save(name: string, bytes: string | Uint8Array) {
  const path = scratch(name);
  writeFileSync(path, bytes);
  return path;
}
