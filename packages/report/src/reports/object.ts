import * as z from 'zod/mini';

/** `z.object`, typed so that the comments on the fields reach the declaration files. zod's own type drops them. */
export function object<Shape extends z.core.$ZodShape>(shape: Shape): z.ZodMiniObject<Shape> {
  return z.object(shape);
}
