import type { BuildReport } from '@carla/report';
import type { CommandOptions } from './context.js';
import { withPages, type PageOptions } from './pages.js';
import type { BuildOptions } from './settings/build-options.js';

/**
 * Writes a build's pages. They get published, so like a receipt they hold no path of this machine, and no value of an
 * argument that was passed on to CARLA's build. A dry run writes none.
 */
export async function withBuildPages(
  report: BuildReport,
  options: BuildOptions & PageOptions & CommandOptions,
): Promise<BuildReport> {
  if (report.dryRun || (options.html ?? options.markdown) === undefined) return report;
  const { redactReceipt } = await import('@carla/build-runner');
  const { BINDING_CHECKS } = await import('@carla/build-runner/checks');
  const { buildArgs = [], configureArgs = [], env } = options;
  const passedOn = { buildArgs: [...buildArgs], configureArgs: [...configureArgs] };
  const places = { checkout: report.checkout.root, dest: report.plan.destination?.folder, home: env.HOME };
  const redact = (shown: BuildReport): BuildReport => ({
    ...shown,
    findings: redactReceipt({ findings: shown.findings, options: passedOn }, places).findings,
    // The notes are advice for whoever runs the build, and name its folders.
    notes: [],
  });
  const render = {
    html: async (shown: BuildReport) => (await import('@carla/report/html')).renderBuildHtml(redact(shown)),
    markdown: async (shown: BuildReport) =>
      (await import('@carla/report/markdown')).renderBuildMarkdown(redact(shown)),
  };
  return withPages(report, render, options, BINDING_CHECKS);
}
