import { StreamDecoder } from '@carla/kit';
import type { Phase, TaskEvent } from '@carla/report';
import { messageOf, plainText } from '../clean.js';
import { createCountReader } from './counts.js';
import { createPhaseReader, isImportStep } from './phases.js';

const MAX_LINE = 8192;
const EDITOR_GONE =
  /to run \S+, ExitCode=|COMMAND (?:STARTED|COMPLETED)|Package\.sh: |Running engine for game|Failure - \d+ error|AutomationTool exiting|^- cook$|^Cooking: |^Copying files to '/;

/** What the output of a running build has shown so far. A value is null until it has been seen. */
export interface LogFacts {
  phase: Phase | null;
  /** The version in the names of UE4 artifacts. */
  tag: string | null;
  /** The archive or folder of a UE4 release. */
  releasePath: string | null;
  /** The latest whole line that is not blank, without colour codes. */
  lastLine: string | null;
  /** The latest cook had no errors and its editor has not been seen to exit. If the log goes silent now, the editor hangs. */
  cookSucceeded: boolean;
  /** A copy into the package had to be retried, so an old file may have stayed there. */
  copyRetried: boolean;
}

/** Reads a build's output as it arrives. */
export interface LogFollower {
  /** Takes the next bytes. A chunk may end in the middle of a line or a character. */
  write(chunk: Uint8Array): void;
  /** Reads a last line that has no line ending. */
  end(): void;
  /** The same object throughout, which changes as lines arrive. */
  readonly facts: Readonly<LogFacts>;
}

/**
 * Turns the output of a build or a map import into `phase` events, on change only, and `progress`
 * events labelled `compile`, `cook` or `shaders`. Only the start of a very long line is read.
 */
export function createLogFollower(onEvent: (event: TaskEvent) => void): LogFollower {
  const facts: LogFacts = {
    phase: null,
    tag: null,
    releasePath: null,
    lastLine: null,
    cookSucceeded: false,
    copyRetried: false,
  };
  const decoder = new StreamDecoder();
  const readPhase = createPhaseReader();
  const readCount = createCountReader();
  let pending = '';

  function readLine(raw: string): void {
    const plain = plainText(raw.slice(0, MAX_LINE)).trim();
    if (plain === '') return;
    const message = messageOf(plain);
    facts.lastLine = plain;
    noteFacts(facts, message);
    const phase = readPhase(message, facts.phase);
    if (phase !== undefined && phase !== facts.phase) {
      facts.phase = phase;
      onEvent({ type: 'phase', phase });
    }
    const count = readCount(message, facts.phase);
    if (count !== undefined) onEvent({ type: 'progress', ...count, unit: 'items' });
  }

  return {
    facts,
    write(chunk) {
      const lines = decoder.write(chunk).split(/[\r\n]/);
      lines[0] = pending.length < MAX_LINE ? pending + (lines[0] ?? '') : pending;
      pending = (lines.pop() ?? '').slice(0, MAX_LINE);
      lines.forEach(readLine);
    },
    end() {
      readLine(pending + decoder.end());
      pending = '';
    },
  };
}

function noteFacts(facts: LogFacts, message: string): void {
  facts.tag = /Packaging version '([^']+)'/.exec(message)?.[1] ?? facts.tag;
  facts.releasePath = /CARLA release created at (.+)/.exec(message)?.[1] ?? facts.releasePath;
  // The steps of an import print the same summary as a cook, and long silent work follows them.
  const cooked = message.includes('Success - 0 error(s)') && !isImportStep(facts.phase);
  facts.cookSucceeded = cooked || (facts.cookSucceeded && !EDITOR_GONE.test(message));
  facts.copyRetried ||= /SafeCopyFile Exception was|, deleting, waiting \d+s and retrying/.test(message);
}
