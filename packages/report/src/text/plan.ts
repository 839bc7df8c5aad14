import { printable } from '@carla/kit';
import type { BuildPlan, CommandStep } from '../reports/build.js';
import { assignments, shellOf } from './shells.js';
import { colorsFor, type TextOptions } from './style.js';

/** The exact commands of a plan, and what they should leave. */
export function planLines(plan: BuildPlan, options: TextOptions): string[] {
  const { steps, artifacts, fastArchive, destination, variables } = plan;
  const shell = shellOf(plan.platform);
  const commands = steps.filter((step) => step.kind !== 'remove');
  const lines = [
    ...variableLines(variables),
    ...commands.slice(0, 1).map(({ cwd }) => shell.enter(cwd)),
    ...(plan.setAside ?? []).map((path) => `Set ${path} aside until a good archive has replaced it`),
    ...steps.flatMap((step) => (step.kind === 'remove' ? [shell.remove(step.paths)] : shell.command(step))),
    ...artifacts.flatMap(({ folder, archive, maps, props, writtenAs, releaseMetadata }) => [
      ...(writtenAs && folder ? [shell.move(writtenAs, folder)] : []),
      ...[releaseMetadata, folder, archive].flatMap((path) => (path ? [`Expect ${path}`] : [])),
      ...(maps.length + props.length > 0
        ? [`  holding ${[...maps, ...props].map((path) => path.replace(/.*[/.]/, '')).join(', ')}`]
        : []),
    ]),
    ...(fastArchive ? ['Inspect the folder, then write the archive on all cores'] : []),
    ...(plan.smoke ? ['Boot the release and load each of its maps'] : []),
    ...(fastArchive?.removeFolder || artifacts.some(({ intermediates }) => intermediates)
      ? ['Remove the folder once it is archived']
      : []),
    ...(destination
      ? [`${destination.mode === 'move' ? 'Move' : 'Copy'} what passes to ${destination.folder}`]
      : []),
  ];
  return [colorsFor(options).bold('Plan'), ...lines.map((line) => `  ${printable(line)}`)];
}

export function variableLines(variables: Record<string, string>): string[] {
  const used = assignments(variables);
  return used.length > 0 ? [`From the environment: ${used.join(' ')}`] : [];
}

export function commandLines(step: CommandStep, platform?: BuildPlan['platform']): string[] {
  return shellOf(platform).command(step);
}
