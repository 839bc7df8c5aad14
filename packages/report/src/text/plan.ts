import { printable } from '@carla/kit';
import type { BuildPlan, CommandStep } from '../reports/build.js';
import { shellWords } from '../shell-words.js';
import { colorsFor, type TextOptions } from './style.js';

/** The exact commands of a plan, and what they should leave. */
export function planLines(plan: BuildPlan, options: TextOptions): string[] {
  const { steps, artifacts, fastArchive, destination, variables } = plan;
  const commands = steps.filter((step) => step.kind !== 'remove');
  const lines = [
    ...variableLines(variables),
    ...commands.slice(0, 1).map(({ cwd }) => `$ ${shellWords(['cd', cwd])}`),
    ...steps.flatMap((step) =>
      step.kind === 'remove' ? [`$ ${shellWords(['rm', '-rf', ...step.paths])}`] : commandLines(step),
    ),
    ...artifacts.flatMap(({ folder, archive, maps, props, writtenAs, releaseMetadata }) => [
      ...(writtenAs && folder ? [`$ ${shellWords(['mv', writtenAs, folder])}`] : []),
      ...[releaseMetadata, folder, archive].flatMap((path) => (path ? [`Expect ${path}`] : [])),
      ...(maps.length + props.length > 0
        ? [`  holding ${[...maps, ...props].map((path) => path.replace(/.*[/.]/, '')).join(', ')}`]
        : []),
    ]),
    ...(fastArchive ? ['Inspect the folder, then write the archive on all cores'] : []),
    ...(plan.smoke ? ['Boot the release and load each of its maps'] : []),
    ...(fastArchive?.removeFolder ? ['Remove the folder once it is archived'] : []),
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

export function commandLines({ program, args, env, activate }: CommandStep): string[] {
  return [
    ...(activate === undefined ? [] : [`$ ${shellWords(['source', activate])}`]),
    `$ ${[...assignments(env), shellWords([program, ...args])].join(' ')}`,
  ];
}

function assignments(variables: Record<string, string>): string[] {
  return Object.entries(variables).map(([name, value]) => `${name}=${shellWords([value])}`);
}
