import { join } from 'node:path';
import { parsePackagingSettings, type PackagingSettings } from '@carla/env-probe';
import { readText } from '@carla/kit';
import type { Layout } from '../layout.js';

/** What the project's ini files ask of a release. */
export function readPackagingSettings({ defaultGameIni, project, platform }: Layout): PackagingSettings {
  const inis = [defaultGameIni, join(project, `Config/${platform}/${platform}Game.ini`)];
  return parsePackagingSettings(inis.map((path) => readText(path) ?? ''));
}
