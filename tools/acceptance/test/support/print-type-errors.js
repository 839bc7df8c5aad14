// Prints the type errors of the files that the working directory's tsconfig.json lists. Unlike tsc, it does not also
// check every library source that they import, which `npm run typecheck` does.
import { createRequire } from 'node:module';

// An `import` would make Node scan all 9 MB of the compiler for its exports.
const ts = createRequire(import.meta.url)('typescript');

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { fileNames, options, errors } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
const host = ts.createCompilerHost(options);
host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
const program = ts.createProgram(fileNames, options, host);
const problems = fileNames.flatMap((name) => ts.getPreEmitDiagnostics(program, program.getSourceFile(name)));
process.stdout.write(ts.formatDiagnostics([...errors, ...problems], host));
