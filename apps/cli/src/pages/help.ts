import { suggest } from '@carla/kit';
import { BINDING_CHECKS, CHECK_GROUPS, CHECK_IDS } from '@carla/packaging';
import { PackagingError } from '@carla/report';
import { wrap } from '@carla/report/text';
import type { Command } from 'commander';

/** The help of the program, of a command, of one check or of all. `build` and `archive` are both a command and a check. */
export function helpPage(program: Command, topic: string | undefined, width: number | undefined): string {
  if (topic === undefined) return helpOf(program);
  if (topic === 'checks') return wrap(allChecks(), width);
  const pages = [
    ...program.commands.filter((command) => command.name() === topic).map(helpOf),
    ...oneCheck(topic).map((text) => wrap(text, width)),
  ];
  if (pages.length > 0) return pages.join('\n');
  const topics = ['checks', ...program.commands.map((command) => command.name()), ...CHECK_IDS];
  throw new PackagingError('usage', `There is no command or check called ${topic}.`, {
    fix: suggest(topic, topics, 'See: carla-package --help, or: carla-package help checks'),
  });
}

// Only `outputHelp` adds the examples and the footer.
function helpOf(command: Command): string {
  let text = '';
  command.configureOutput({ writeOut: (piece) => (text += piece) }).outputHelp();
  return text;
}

function allChecks(): string {
  const width = Math.max(...CHECK_IDS.map(({ length }) => length));
  const groups = Object.entries(CHECK_GROUPS).map(([title, checks]) =>
    [
      `${title}:`,
      ...Object.entries(checks).map(([id, { meaning }]) => `  ${id.padEnd(width)}  ${plain(meaning)}`),
    ].join('\n'),
  );
  return `${groups.join('\n\n')}\n\nFor one check and its fix: carla-package help CHECK-ID\n`;
}

function oneCheck(id: string): string[] {
  const jobs = Object.entries(BINDING_CHECKS).flatMap(([job, ids]) => (ids.includes(id) ? job : []));
  const limit = jobs.length > 0 ? ` Its failure cannot be ignored in: ${jobs.join(', ')}.` : '';
  return Object.entries(CHECK_GROUPS).flatMap(([title, checks]) => {
    const check = Object.hasOwn(checks, id) ? checks[id] : undefined;
    if (check === undefined) return [];
    return `The check ${id} (${title.toLowerCase()}):
  ${plain(check.meaning)}.
  Fix: ${plain(check.fix)}.
  To pass over it: --ignore ${id}, or --ignore ${id}:SUBJECT for one map or file.${limit}
`;
  });
}

function plain(markdown: string): string {
  return markdown.replace(/(?<!\w)_(.+?)_(?!\w)/g, '$1 (warns)').replaceAll('`', '');
}
