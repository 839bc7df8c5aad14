// Prints what decides which tests run, so that Nx never replays a run that skipped what could now be tested.
import { existsSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { root } from './steps.js';

const PROGRAMS = [
  'git',
  'make',
  'cmake',
  'ninja',
  'tar',
  'python3',
  'chromium',
  'bsdtar',
  '7z',
  'zstd',
  'lz4',
  'zsh',
  'fish',
];
const { PATH = '', CARLA_CORPUS = '../shared/corpus', CARLA_CLIENT_PYTHON = '' } = process.env;

const files = [
  join(resolve(root, CARLA_CORPUS), 'expected.json'),
  CARLA_CLIENT_PYTHON,
  ...PROGRAMS.map(
    (name) =>
      PATH.split(delimiter)
        .map((folder) => join(folder, name))
        .find(existsSync) ?? '',
  ),
];
console.log(process.getuid?.(), ...files.map((file) => existsSync(file) && statSync(file).mtimeMs));
