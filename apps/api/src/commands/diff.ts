import type * as inspector from '@carla/pak-inspector';
import type { DiffReport } from '@carla/report';
import { absolute, type CommandOptions } from '../context.js';
import { withInspector } from '../decoder.js';

/** Options of {@link diff}. */
export interface DiffOptions extends CommandOptions, inspector.DiffOptions {}

/** What differs between two packages. */
export function diff(before: string, after: string, options: DiffOptions = {}): Promise<DiffReport> {
  return withInspector(options, (library, decoder) =>
    library.diff(absolute(before, options), absolute(after, options), { ...options, decoder }),
  );
}
