import { main } from './main.js';

// Whoever reads our output may leave, as `| head` does. The work goes on.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

void main(process.argv.slice(2)).then((exitCode) => (process.exitCode = exitCode));
