import { decodeText } from '@carla/kit';
import { MAX_DEFINITION_BYTES, parseDefinition } from '@carla/package-json-schema';
import { PackagingError } from '@carla/report';
import type { Digestion } from '../../io/digest.js';
import { damaged } from '../../io/faults.js';
import { MiB } from '../../io/limits.js';

const LONGEST_TEXT = 4 * MiB;
const JSON_STRING = /"(?:\\.|[^"\\])*"?/g;

/** Reads the start of a text file. Throws if it holds zero bytes, which an interrupted write leaves behind. */
export function* readText(): Digestion<string> {
  const bytes = yield [0, LONGEST_TEXT];
  const text = decodeText(bytes);
  if (text.includes('\0')) throw damaged('it has zeros where its text should be');
  return text;
}

/** Throws unless a file holds some text. */
export function* verifyText(): Digestion<void> {
  if ((yield* readText()).trim() === '') throw damaged('it is empty');
}

/**
 * Throws unless a JSON file closes every bracket that it opens. The file is not parsed, because Unreal accepts some
 * invalid JSON.
 */
export function* verifyWholeJson(size: number): Digestion<void> {
  const outline = (yield* readText()).replace(JSON_STRING, '').trim();
  if (!/^[{[]/.test(outline)) throw damaged(size === 0 ? 'it is empty' : 'it is not JSON');
  const count = (brackets: RegExp): number => outline.match(brackets)?.length ?? 0;
  if (size <= LONGEST_TEXT && count(/[{[]/g) > count(/[}\]]/g)) throw damaged('it is cut short');
}

/** Throws for a `.Package.json` from which the server would get nothing. */
export function* verifyDefinition(size: number): Digestion<void> {
  if (size > MAX_DEFINITION_BYTES) {
    const fix = 'Check that it is a definition; if so, split it.';
    throw new PackagingError('limit-exceeded', `it is over the limit of ${MAX_DEFINITION_BYTES / MiB} MiB`, {
      fix,
    });
  }
  const { maps, props, findings } = parseDefinition(yield* readText(), { file: '', isCooked: false });
  const fault = findings.find(({ status }) => status === 'fail');
  if (fault !== undefined && maps.length + props.length === 0)
    throw damaged(fault.message.replace(/^:/, 'line '));
}
