import { main } from './main.js';

// The work goes on when whoever reads our output leaves. Results check their own writes, which leaves the help.
process.stderr.on('error', () => undefined);
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  process.stderr.write(`Error: Standard output cannot be written: ${error.message}\n`);
  process.exitCode = 1;
});

void main(process.argv.slice(2)).then((exitCode) => (process.exitCode = exitCode || process.exitCode));
