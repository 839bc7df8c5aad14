import { basename } from 'node:path';
import { checkImported } from '@carla/cook';
import { isFolder } from '@carla/kit';
import {
  createReport,
  fail,
  PackagingError,
  warn,
  withTypedErrors,
  type Checkout,
  type IngestReport,
} from '@carla/report';
import { BINDING_INGEST_CHECKS } from '../check-ids.js';
import { withBuildLock } from '../lock.js';
import { Supervisor } from '../supervise/supervisor.js';
import { nextCommand } from './next-command.js';
import type { IngestOptions } from './options.js';
import { prepareIngest, type PreparedIngest } from './prepare.js';
import { Safekeeping } from './safekeeping.js';

type Outcome = Partial<
  Pick<IngestReport, 'findings' | 'notes' | 'diagnosis' | 'moved' | 'next' | 'log' | 'phases'>
>;

/**
 * Runs CARLA's import of a checkout's `Import` folder as a build is run, and judges what it left in `Content`. An
 * import that fails or is cancelled is undone.
 */
export function runIngest(checkout: Checkout, options: IngestOptions): Promise<IngestReport> {
  return withTypedErrors(options.signal, async () => {
    const prepared = await prepareIngest(checkout, options);
    const verdict = reportOn(prepared, {}, options);
    options.logger?.info({ checkout, plan: verdict.plan, findings: verdict.findings }, 'checked');
    if (!verdict.ok || options.dryRun) return verdict;
    options.onProgress?.({ type: 'checked', findings: verdict.findings });

    const outcome = await withBuildLock<Outcome>(
      checkout.root,
      options.env,
      () => supervise(prepared, options),
      (held) => ({ findings: [held] }),
    );
    return reportOn(prepared, outcome, options);
  });
}

function reportOn(
  { checkout, plan, packages, findings: checks }: PreparedIngest,
  { findings = [], notes, ...outcome }: Outcome,
  options: IngestOptions,
): IngestReport {
  const standing = checks.filter(
    ({ id }) => id !== 'build-lock' || findings.every((later) => later.id !== id),
  );
  return {
    ...createReport([...standing, ...findings], options, notes, BINDING_INGEST_CHECKS),
    checkout,
    plan,
    packages,
    dryRun: options.dryRun ?? false,
    log: null,
    phases: [],
    moved: null,
    next: null,
    ...outcome,
  };
}

async function supervise(prepared: PreparedIngest, options: IngestOptions): Promise<Outcome> {
  const { checkout, env, places, plan, packages } = prepared;
  const supervisor = new Supervisor(checkout.root, env, {
    ...options,
    outputFolder: places.content,
    line: checkout.engine,
  });
  const { log, clock } = supervisor;
  const kept = new Safekeeping(checkout.root, places, basename(log.path, '.log'));
  const afterUndoing = (): string =>
    `Content is as it was before${isFolder(kept.rejected) ? `, and what the import wrote is in ${kept.rejected}` : ''}.`;

  try {
    if (plan.setAside.length > 0) {
      const message = `Moving the files of an earlier import to ${kept.earlier}`;
      log.write(Buffer.from(`${message}\n`));
      supervisor.tell('info', message);
    }
    const outcome = await kept
      .clear()
      .then(() => importAndJudge(prepared, supervisor, options))
      .catch(async (cause: unknown) => {
        await kept.undo();
        if (!options.signal?.aborted) throw cause;
        const message = `Cancelled in the ${clock.current ?? 'first'} phase; its processes are stopped. ${afterUndoing()} Log: ${log.path}`;
        throw new PackagingError('cancelled', message, { fix: 'Run the import again.', cause });
      });
    const ran = { ...outcome, log: log.path, phases: clock.stop() };
    if (reportOn(prepared, outcome, options).verdict === 'failed') {
      await kept.undo();
      return { ...ran, notes: [`The import was undone: ${afterUndoing()}`] };
    }
    const notes = packages
      .filter(({ isGenerated }) => isGenerated)
      .map(
        ({ file }) => `CARLA wrote ${file}. While it is there, an import takes only the maps that it names.`,
      );
    return { ...ran, notes, moved: await kept.accept(), next: nextCommand(checkout, packages) };
  } finally {
    log.close();
  }
}

async function importAndJudge(
  prepared: PreparedIngest,
  supervisor: Supervisor,
  options: IngestOptions,
): Promise<Outcome> {
  const { checkout, plan, packages, carla } = prepared;
  let stopped: IngestReport['diagnosis'];
  for (const step of plan.steps) {
    const isImport = step === plan.steps.at(-1);
    supervisor.enter(isImport ? 'import' : 'dependencies');
    stopped = await supervisor.run(step);
    if (stopped && !isImport)
      return {
        findings: [fail('build', stopped.summary, stopped.fix, supervisor.log.path)],
        diagnosis: stopped,
      };
  }

  // The script exits 0 after the editor has crashed, and may itself crash after all is done. So Content decides.
  supervisor.enter('inspect');
  const findings = await checkImported(checkout, packages, { carla, signal: options.signal });
  const diagnosis = stopped ?? (await supervisor.diagnose({}));
  options.signal?.throwIfAborted();
  if (diagnosis === undefined || (stopped === undefined && diagnosis.line === null)) return { findings };
  if (findings.some(({ status }) => status === 'fail')) return { findings, diagnosis };
  const message = `All that was expected is in Content, but the log shows a failure: ${diagnosis.summary}`;
  return { findings: [...findings, warn('ingest-result', message, diagnosis.fix, supervisor.log.path)] };
}
