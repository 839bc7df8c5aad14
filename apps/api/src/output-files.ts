import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { decodeText, unlessRefused } from '@carla/kit';
import { option, PackagingError } from '@carla/report';
import { absolute, type CommandOptions } from './context.js';

/** The options that name a file to write beside a command's result. */
export type OutputOption = 'html' | 'junit' | 'logFile' | 'markdown';

/** How each output starts, in every release that wrote one. */
const OUTPUTS: Record<OutputOption, { label: string; start: RegExp }> = {
  html: {
    label: 'an HTML report',
    start:
      /^<!doctype html>\s+<html lang="en">\s+<head>\s+<meta charset="utf-8">\s+<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-/,
  },
  junit: {
    label: 'a JUnit report',
    start:
      /^<\?xml [^>]*>\s+<testsuites (name="[^"]*" tests="\d+" failures="\d+" errors="\d+" skipped="\d+")>\s+<testsuite \1>/,
  },
  logFile: { label: 'a log', start: /^\{"level":\d+,"time":\d+,"pid":\d+,/ },
  markdown: { label: 'a Markdown report', start: /^<!-- Written by carla-package\b/ },
};
const START_SIZE = 4096;
// These stand for a stream even when the shell has sent it to a file.
const OWN_STREAMS = /^\/dev\/(?:stdout|stderr|fd\/\d+)$/;

/**
 * Refuses an output that would land on anything but an earlier output of its own kind, an empty file or a stream.
 * The content decides, so a slip such as `lint --junit *.Package.json` loses nothing.
 *
 * @returns the absolute path
 * @throws {PackagingError} `usage`
 */
export function assertOutputFile(kind: OutputOption, file: string, options: CommandOptions = {}): string {
  const path = absolute(file, options);
  const stats = unlessRefused(() => statSync(path));
  if (stats === undefined || isStream(path)) return path;
  const { label, start } = OUTPUTS[kind];
  if (stats.isFile() && (stats.size === 0 || start.test(unlessRefused(() => startOf(path)) ?? '')))
    return path;
  throw new PackagingError('usage', `${path} is not ${label} of carla-package, so it was left as it is.`, {
    fix: `Give ${option(kind)} a file of its own.`,
  });
}

/** Whether a path is a FIFO, a terminal or the like, which is written to and never replaced. */
export function isStream(path: string): boolean {
  const stats = unlessRefused(() => statSync(path));
  if (stats === undefined) return false;
  return OWN_STREAMS.test(path) || stats.isFIFO() || stats.isCharacterDevice() || stats.isSocket();
}

function startOf(path: string): string {
  const bytes = Buffer.alloc(START_SIZE);
  const descriptor = openSync(path, 'r');
  try {
    return decodeText(bytes.subarray(0, readSync(descriptor, bytes)));
  } finally {
    closeSync(descriptor);
  }
}
