import { byPlatform, byStage, entries, joined } from './entry.js';
import { CHECK_THE_GPU } from './graphics.js';
import { TAKE_FILES_BACK } from './machine.js';

/** Errors that name no cause. The summary is followed by the line itself. */
export const UNEXPLAINED = entries([
  {
    cause: null,
    rank: 'error',
    summary: 'Source code did not compile',
    fix: 'Mend the code. If it is unchanged, check that the engine branch and the compiler are the ones that this CARLA version asks for.',
    signs: [/(?<=:\d+: |\d\) ?: )(?:fatal )?error(?: C\w{4,5})? ?: /],
  },
  {
    cause: null,
    rank: 'error',
    summary: 'The first specific error is',
    fix: byStage({
      build: 'Mend that error first; the later ones often follow from it.',
      server: joined(
        'A server lives through many errors, so this one may not be why it stopped.',
        CHECK_THE_GPU,
      ),
    }),
    signs: [
      /(?<=^|[\s:\]])error(?: [A-Z]{1,4}\d+)? ?: +\S|\[[A-Z ]{0,20}ERROR\] \S|^CMake Error\b/i,
      /^[\w.]{1,80}Error: \S|\wException(?: \(\w+\))?: \S|: Fatal: \S|No rule to make target/,
      /(?<=^|\s)Fehler: \S|(?<=^|\s)erreur ?: \S|(?<=^|\s)错误(?: \d+)?[:：]|(?<=^|\s)ошибка: |(?<=^|\s)エラー: /i,
    ],
  },
  {
    cause: null,
    rank: 'clue',
    summary: 'A program is missing',
    fix: 'Install it or put it on PATH, then try again.',
    signs: [/: command not found|is not recognized as an internal|sh: \d+: \S+: not found|未找到命令/],
  },
  {
    cause: null,
    rank: 'clue',
    summary: 'The system refused access to a file',
    fix: joined(
      'Close programs that hold the file.',
      byPlatform({
        linux: `If an earlier sudo left files behind, ${TAKE_FILES_BACK}`,
        windows: 'Check that it is not read-only, and that no virus scanner locks it.',
      }),
    ),
    signs: [
      /Permission denied|Access is denied|Operation not permitted|Read-only file system|Text file busy|WinError (?:5|32)\b/,
    ],
  },
  {
    cause: null,
    rank: 'clue',
    summary: 'The last complaint before the failure is',
    fix: 'Mend what that line names, then try again.',
    signs: [
      /No such file or directory|cannot find the (?:path|file) specified|: cannot \w+ |^fatal: /i,
      /: syntax error|: unbound variable|: Input\/output error/,
    ],
  },
  {
    cause: null,
    rank: 'clue',
    kill: true,
    summary: 'The build was stopped from outside',
    fix: 'Build again; finished work is reused. In CI, check the job’s time limit.',
    signs: [
      /\] Interrupt|\] Terminated|interrupted by user|exit code (?:130|143) \(signal|operation was canceled/,
    ],
  },
]);
