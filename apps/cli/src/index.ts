import { main } from './main.js';

// The work goes on when whoever reads our output leaves. Results check their own writes.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

void main(process.argv.slice(2)).then((exitCode) => (process.exitCode = exitCode));
