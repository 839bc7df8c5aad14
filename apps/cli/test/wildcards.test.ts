import { join } from 'node:path';
import { tempFolder, writeTree } from '@carla/fixtures';
import { Command } from 'commander';
import { expect, onTestFinished, test } from 'vitest';
import { expandPathArguments } from '../src/commands/wildcards.js';

test('wildcards are expanded in paths, and left alone in a glob', async () => {
  const folder = await writeTree(tempFolder(onTestFinished), { 'a.zip': '', 'b.zip': '' });
  const [all, one, a, b] = ['*.zip', 'a*', 'a.zip', 'b.zip'].map((name) => join(folder, name));
  const parse = (usage, ...args) => {
    const command = new Command()
      .arguments(usage)
      .option('--base <package>')
      .hook('preAction', expandPathArguments);
    command
      .exitOverride()
      .configureOutput({ outputError: () => {} })
      .action(() => {})
      .parse(args, { from: 'user' });
    return [...command.processedArgs, command.opts().base];
  };
  expect(parse('<archives...>', all, folder)).toEqual([[a, b, folder], undefined]);
  expect(parse('<path> [glob]', one, all, '--base', one)).toEqual([a, all, a]);
  expect(() => parse('<path>', all)).toThrow(/must match one path.*a\.zip.*b\.zip/);
});
