import * as z from 'zod/mini';
import { report, strings } from './parts.js';

export const whySchema = z.object({
  ...report,
  chains: z.array(strings),
  dependents: strings,
  dependencies: strings,
});
