import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';

const END_MARK = `end of command ${randomUUID()} `;
const ENDED = new RegExp(`^([^]*?)\\n?${END_MARK}(\\d+)\\n$`);
const idle = [];

/**
 * Runs a command line in a process that has run the built CLI before. Loading and compiling the CLI costs more than
 * most commands do on a stand-in. Use a new process for whatever concerns signals, input, terminals or Node's options.
 */
export async function runWarm(cli, args, { cwd, env }) {
  const child =
    idle.pop() ??
    fork(join(import.meta.dirname, 'repeat-cli.cjs'), [cli, END_MARK], {
      env: {},
      execArgv: [],
      silent: true,
    });
  const handles = [child, child.channel, child.stdin, child.stdout, child.stderr];
  for (const handle of handles) handle.ref();
  child.send({ args, cwd, env });
  const [stdout, stderr] = await Promise.all([child.stdout, child.stderr].map(readCommand));
  if (stdout.exitCode === undefined) throw new Error(`The CLI died:\n${stderr.text}`);
  // An idle process does not keep the tests waiting, and ends when they do.
  for (const handle of handles) handle.unref();
  idle.push(child);
  return { stdout: stdout.text, stderr: stderr.text, exitCode: stdout.exitCode };
}

/** What one command prints on a stream, without its last line break. It has no exit code if the process died. */
function readCommand(stream) {
  return new Promise((resolve) => {
    let text = '';
    const finish = (result) => {
      stream.off('data', onData).off('end', onEnd);
      resolve(result);
    };
    const onEnd = () => finish({ text });
    const onData = (more) => {
      const ended = ENDED.exec((text += more));
      if (ended) finish({ text: ended[1], exitCode: Number(ended[2]) });
    };
    stream.setEncoding('utf8').on('data', onData).on('end', onEnd);
  });
}
