import { join } from 'node:path';
import { findUnwritable, HOST_PLATFORM, probeDisk, probeMemory } from '@carla/host';
import type { Environment } from '@carla/report';
import type { Machine } from '../checks/machine.js';

/** Where a build writes. */
export interface WritePlaces {
  /** Where the packages go. */
  output: string;
  /** The Unreal project folder. */
  project: string;
  engine: string | undefined;
  /** Further files that it writes. */
  created?: string[];
  /** Further folders that it writes all over. */
  trees: string[];
}

const IN_PROJECT = [
  'Config',
  'Saved',
  'Intermediate',
  'Binaries',
  'Plugins/Carla/Intermediate',
  'Plugins/Carla/Binaries',
];
const IN_ENGINE = ['Engine/Saved', 'Engine/Programs/AutomationTool/Saved'];
const IN_HOME = ['.nuget', '.epic', '.lldbinit', '.config/Epic', 'Library/Logs/Unreal Engine'];

/** Gathers the user, the room and the permissions that a build depends on. */
export function probeMachine(
  { output, project, engine, created = [], trees }: WritePlaces,
  env: Environment,
): Machine {
  const below = (folder: string | undefined, names: string[]): string[] =>
    folder ? names.map((name) => join(folder, name)) : [];
  return {
    platform: HOST_PLATFORM,
    userId: process.geteuid?.(),
    unwritable: findUnwritable(
      [output, project, ...created],
      [...trees, ...below(project, IN_PROJECT), ...below(engine, IN_ENGINE), ...below(env.HOME, IN_HOME)],
    ),
    disk: probeDisk(output),
    memory: probeMemory(),
  };
}
