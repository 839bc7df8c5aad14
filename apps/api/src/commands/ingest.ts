import type { IngestOptions as RunOptions } from '@carla/build-runner';
import type { IngestReport } from '@carla/report';
import { absolute, command, requireCheckout, type ProgramOptions } from '../context.js';
import { Variables } from '../settings/variables.js';
import { requireBuildSystem } from '../systems.js';
import { VARIABLE_NAMES } from '../variable-names.js';

/** Options of {@link ingest}. */
export interface IngestOptions extends ProgramOptions, Omit<RunOptions, 'variables'> {}

/**
 * Checks a checkout's `Import` folder, runs CARLA's import of maps and props, and judges what it left in `Content`.
 * An import that fails or is cancelled is undone.
 */
export function ingest(options: IngestOptions): Promise<IngestReport> {
  return command(options, async () => {
    requireBuildSystem();
    const { runIngest } = await import('@carla/build-runner');
    const { checkout, variable } = await requireCheckout(options);
    const names = VARIABLE_NAMES[checkout.engine];
    const variables = new Variables(options.env);
    if (variable !== undefined) variables.used[variable] = checkout.root;
    const python = options.python ?? variables.text(names.python);
    const isUe4 = checkout.engine === 'ue4';
    const activate = options.activate ?? (isUe4 ? variables.text(VARIABLE_NAMES.ue4.activate) : undefined);
    const report = await runIngest(checkout, {
      ...options,
      engine: absolute(options.engine ?? variables.text(names.engine), options),
      activate: absolute(activate, options),
      // A bare name is looked for on PATH.
      python: /[\\/]/.test(python ?? '') ? absolute(python, options) : python,
      variables: variables.used,
    });
    // The next command has to find the same checkout, engine and Python.
    const named = [
      ...(options.root === undefined ? [] : ['--root', checkout.root]),
      ...(options.engine === undefined ? [] : ['--engine', absolute(options.engine, options)]),
      ...(options.activate === undefined || !isUe4
        ? []
        : ['--activate', absolute(options.activate, options)]),
    ];
    return { ...report, next: report.next && [...report.next, ...named] };
  });
}
