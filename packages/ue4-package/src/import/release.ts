import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { fail, PackagingError, pass, type Finding } from '@carla/report';

/** The folder that an import goes into. */
export interface Release {
  root: string;
  /** Fails when the folder is something else of CARLA's. */
  finding: Finding;
  platform: 'Linux' | 'Windows' | null;
  /** The text of its `VERSION`. */
  tag: string | null;
}

const LEVELS = ['', 'LinuxNoEditor', 'WindowsNoEditor'];
const BINARIES = [
  ['Linux', 'CarlaUE4/Binaries/Linux'],
  ['Windows', 'CarlaUE4/Binaries/Win64'],
] as const;

// A checkout's `Unreal` folder has CarlaUE4/Binaries too, so its sources are looked for first.
const CHECKOUT_MARKS = ['Unreal/CarlaUE4', 'Unreal/CarlaUnreal', 'CarlaUE4/Source', 'Source/CarlaUE4'];
const UE5_MARKS = ['CarlaUnreal', 'Linux/CarlaUnreal', 'Windows/CarlaUnreal'];

/** Recognises a UE4 release at a folder or one level below it. */
export async function findRelease(folder: string): Promise<Release> {
  const fix = 'Give the folder of an extracted UE4 release: the one that holds CarlaUE4.sh or CarlaUE4.exe.';
  if (!(await stat(folder)).isDirectory()) {
    throw new PackagingError('usage', `${folder} is not a folder.`, { fix });
  }
  const holds = (path: string): boolean => existsSync(join(folder, path));
  const refused = (message: string, remedy: string): Release => {
    return {
      root: folder,
      finding: fail('import-target', message, remedy, folder),
      platform: null,
      tag: null,
    };
  };

  if (CHECKOUT_MARKS.some(holds))
    return refused('This is a source checkout, whose editor cannot load cooked assets', fix);
  if (UE5_MARKS.some(holds)) {
    return refused(
      'This is a UE5 package, which cannot load UE4 assets',
      `${fix} CARLA 1.0 installs content packs with Tools/carla_pack.py.`,
    );
  }
  for (const level of LEVELS) {
    const [platform] = BINARIES.find(([, path]) => holds(join(level, path))) ?? [];
    if (!platform) continue;
    const root = join(folder, level);
    const version = join(root, 'VERSION');
    const tag = existsSync(version) ? (await readFile(version, 'utf8')).trim() : '';
    return {
      root,
      finding: pass('import-target', `A UE4 release for ${platform}`, root),
      platform,
      tag: tag || null,
    };
  }
  throw new PackagingError('unknown-input', `${folder} is not a CARLA release.`, { fix });
}
