import type * as z from 'zod/mini';
import { readText } from '../files.js';

/** A JSON file of a known shape; undefined when it is absent, malformed or of another shape. */
export function readJson<T>(path: string, schema: z.ZodMiniType<T>): T | undefined {
  try {
    return schema.safeParse(JSON.parse(readText(path) ?? '')).data;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
