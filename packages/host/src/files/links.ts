import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isSystemError, unlessRefused } from '@carla/kit';

/** Whether this user may make symbolic links, found by making one in the temporary folder. Undefined when unknown. */
export function mayMakeLinks(): boolean | undefined {
  return unlessRefused(() => {
    const folder = mkdtempSync(join(tmpdir(), 'carla-package-'));
    try {
      symlinkSync('target', join(folder, 'link'), 'file');
      return true;
    } catch (error) {
      if (!isSystemError(error, 'EPERM')) throw error;
      return false;
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  });
}
