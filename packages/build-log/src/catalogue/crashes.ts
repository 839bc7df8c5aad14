import { entries, isServer, joined, worded, type Entry, type RunFacts, type Wording } from './entry.js';
import { CRASH_STATUSES, decodeStatus, statusPattern } from './exit-statuses.js';
import { CHECK_THE_GPU } from './graphics.js';

const FATAL_ERROR =
  /Assertion failed|Fatal error: ?\[|LowLevelFatalError|=== Critical error|terminat\w+ (?:with|due to) uncaught exception|terminate called /;
const SIGNAL =
  /Unhandled Exception: |Signal \d+ caught|Caught signal \d|re-raising signal \d|(?:^|\d )Segmentation fault|(?:^|\d )Illegal instruction|(?:^|\d )Aborted +\(core|Fatal Python error/;
/** Only Unreal words a crash like this. */
const IN_UNREALS_WORDS =
  /\[File:|LowLevelFatalError|[Ss]ignal \d+|Exception: (?:SIG|EXCEPTION_)|^\d*Log\w+: /;

const PROGRAMS = {
  editor: 'The editor',
  python: 'Python',
  client: 'The Python client',
  server: 'The server',
  navigation: 'A navigation tool',
  unreal: 'Unreal',
  unknown: 'A program',
};
type Program = keyof typeof PROGRAMS;

/** A shell, make or Python often names the command that crashed. Import.sh runs nothing but Python. */
const NAMED: [RegExp, Program][] = [
  [/(?:UE4|Unreal)Editor(?!-(?!Cmd))/, 'editor'],
  [/Carla(?:UE4|Unreal)(?:\.sh|\.exe|-\w+-Shipping)/, 'server'],
  [/RecastBuilder|FBX2OBJ/, 'navigation'],
  [/Import\.sh: |\bimport\] |Fatal Python error|\s(?:\S*\/)?python[\d.]* /, 'python'],
];

/** Which program the line reports a crash of. */
function crashedProgram(facts: RunFacts, message: string): Program {
  if (isServer(facts)) return 'server';
  const isClient = facts.seen.has('client') && !facts.building;
  const named = NAMED.find(([pattern]) => pattern.test(message))?.[1];
  if (named !== undefined) return named === 'python' && isClient ? 'client' : named;
  if (IN_UNREALS_WORDS.test(message)) return facts.building ? 'editor' : 'unreal';
  // Import.py loads LibCarla itself. It starts the editor through a shell, which reports a crash without a name.
  if (facts.importing) return /LibCarla|terminat/.test(message) ? 'python' : 'editor';
  return isClient ? 'client' : 'unknown';
}

/** The program that the line is about, as the subject of a sentence. */
export function programOf(facts: RunFacts, message: string): string {
  return PROGRAMS[crashedProgram(facts, message)];
}

const READ_THE_STACK =
  'Read the call stack and the lines before it: they name the code, and often the asset, at fault.';
const MORE_LOGGING = 'A Development package logs more, with a call stack.';
const LOOK_IT_UP = `Look that message up in CARLA’s issues. "carla-package inspect" tells whether the package is sound. ${MORE_LOGGING}`;
const SUSPECT_THE_GPU = joined(
  'The GPU or its driver is the usual reason.',
  CHECK_THE_GPU,
  `If it began with an import, run "carla-package inspect": the add-on may be for another platform or version. ${MORE_LOGGING}`,
);

/** @param forUnreal the advice for a packaged server, which depends on whether it gave a reason */
function crashFix(forUnreal: Wording): Wording {
  return (facts, message) => {
    const fixes: Record<Program, Wording> = {
      editor: facts.importing
        ? `${READ_THE_STACK} Check the FBX files with "carla-package lint Import". Whatever the later steps wrote is incomplete, so import again.`
        : READ_THE_STACK,
      python: facts.importing
        ? 'The editor is not at fault. Python most likely crashed in the carla module, which reads the roads: check them with "carla-package lint Import", and build the module for this Python with "make PythonAPI".'
        : 'Check that the carla module was built for this Python, and that PYTHONPATH names no other copy of it.',
      client:
        'Check that the carla module is of the server’s version and was built for this Python, and that PYTHONPATH names no other copy of it.',
      navigation:
        'The map has no usable pedestrian navigation. Check the FBX with "carla-package lint Import", and build the tools again with "make build.utils".',
      server: forUnreal,
      unreal: forUnreal,
      unknown: facts.building ? READ_THE_STACK : forUnreal,
    };
    return worded(fixes[crashedProgram(facts, message)], facts, message);
  };
}

const CRASH = {
  cause: null,
  summary: (facts, message) => `${programOf(facts, message)} crashed`,
  fix: crashFix(LOOK_IT_UP),
} as const satisfies Partial<Entry>;

/** Crashes whose reason is not in the catalogue. Each says which program crashed. */
export const CRASHES = entries([
  {
    // On Linux, Import.py ignores a crashed step and goes on to the next.
    ...CRASH,
    rank: 'crash',
    despiteSuccess: 'fail',
    // The second pattern is bash's report of a signal, in any language.
    signs: [FATAL_ERROR, SIGNAL, /^\S*Import\.sh: \S+ \d+: +\d+ (?!Terminated)/],
    holds: ({ importing }) => importing,
  },
  {
    ...CRASH,
    known: true,
    rank: 'error',
    summary: 'Python crashed while it ran Import.py.',
    signs: [/\bimport\] \S+ 13[49]$/],
  },
  {
    ...CRASH,
    known: true,
    rank: 'error',
    despiteSuccess: 'warn',
    summary: (facts, message) =>
      `${programOf(facts, message)} crashed with ${decodeStatus(CRASH_STATUSES, message)}.`,
    fix: crashFix(SUSPECT_THE_GPU),
    signs: [statusPattern(CRASH_STATUSES)],
  },
  { ...CRASH, rank: 'error', signs: [FATAL_ERROR, SIGNAL], holds: ({ building }) => building },
  { ...CRASH, rank: 'crash', signs: [FATAL_ERROR], holds: ({ building }) => !building },
  {
    ...CRASH,
    rank: 'crash',
    summary: (facts, message) => `${programOf(facts, message)} crashed without naming a reason`,
    fix: crashFix(SUSPECT_THE_GPU),
    signs: [SIGNAL],
    holds: ({ building }) => !building,
  },
]);
