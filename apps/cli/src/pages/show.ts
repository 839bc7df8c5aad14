import { createReport } from '@carla/report';
import type { GlobalFlags, Page } from '../commands/invocation.js';
import { jsonPieces } from '../terminal/json.js';
import { printError } from '../terminal/output.js';
import { writeOut } from '../terminal/stdout.js';
import { styleOf } from '../terminal/traits.js';
import { completionScript } from './completion.js';
import { helpPage } from './help.js';

/** Prints a page about the program, and gives the exit code. */
export async function showPage(page: Page): Promise<number> {
  const { program } = page;
  const { json } = program.opts<GlobalFlags>();
  try {
    const text =
      page.name === 'help'
        ? helpPage(program, page.topic, styleOf(process.stdout).width)
        : completionScript(program, page.shell);
    await writeOut(json ? jsonPieces({ ...createReport([]), text }) : [text]);
    return 0;
  } catch (error) {
    return printError(error, { json });
  }
}
