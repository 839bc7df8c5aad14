import * as z from 'zod/mini';
import type { Open } from '../open.js';

/** Any string. The known values stand in the JSON Schema, for editors and generators. */
export function openEnum<Known extends string>(known: readonly Known[]): z.ZodMiniType<Open<Known>> {
  return z.union([z.enum(known), z.string()]);
}
