import { decodeText, readText } from '../text/decode.js';

/** The part of a zod schema that is used here. */
interface Schema<T> {
  safeParse(value: unknown): { data?: T; error?: { issues: { path: PropertyKey[] }[] } };
}

/** Reads a JSON file of a known shape. A `fault` completes a sentence that starts with the file's name. */
export function readJson<T>(path: string, schema: Schema<T>): { data?: T; fault?: string } {
  const text = readText(path);
  if (text === undefined) return { fault: 'is missing' };
  try {
    const { data, error } = schema.safeParse(JSON.parse(text));
    if (!error) return { data };
    return { fault: `has a missing or wrong value at ${error.issues[0]?.path.join('.') || 'its top'}` };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const position = /at position (\d+)/.exec(error.message)?.[1];
    const line = position && ` at line ${text.slice(0, Number(position)).split('\n').length}`;
    return { fault: `is not valid JSON${line ?? ''}` };
  }
}

/** The value in a JSON file's bytes, or undefined when they are not valid JSON. */
export function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decodeText(bytes));
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
