import { counted } from '@carla/kit';
import { fail, PackagingError, pass, skip, warn, type Finding } from '@carla/report';
import { ENGINE_LINES } from '@carla/rules';
import prettyBytes from 'pretty-bytes';
import type { Evidence } from '../carla/evidence.js';
import type { PackageFacts } from '../carla/facts.js';
import type { LauncherScript } from '../carla/launcher.js';
import { activeBinary } from '../carla/server.js';
import { REPLACE_IT } from '../io/faults.js';
import { MiB } from '../io/limits.js';
import { nameOf } from '../io/paths.js';
import type { LooseFile } from '../view/package-file.js';
import { totalSize } from '../view/read-order.js';

const MIN_RELEASE_SIZE = 500 * MiB;
const NOT_STAGED =
  'Look for a failed cook or stage in the build log with carla-package explain, then build again.';
const TRY_IT = 'Try it with carla-package run --smoke, or put back the file that the build wrote.';
const SCRIPT_FAULTS: Record<NonNullable<LauncherScript['fault']>, [problem: string, fix: string]> = {
  'not-text': ['has zeros where its text should be', REPLACE_IT],
  crlf: [
    'has Windows line ends (CRLF), so the shell cannot run it',
    'Convert it with dos2unix, and copy packages with a tool that leaves text files unchanged.',
  ],
  cut: ['is cut short', REPLACE_IT],
  'no-server': ['does not start the server', REPLACE_IT],
};

export function checkReleaseSize({ loose }: PackageFacts): Finding[] {
  const size = totalSize(loose);
  const message = `The release holds ${prettyBytes(size)} in ${counted(loose.length, 'file')}`;
  if (size >= MIN_RELEASE_SIZE) return [pass('release-size', message)];
  const fix = "Check that CARLA's content was downloaded and that the cook succeeded.";
  return [warn('release-size', `${message}, where a real one has gigabytes`, fix)];
}

export function checkLauncher({ server: { launcher, script }, engine, platform }: PackageFacts): Finding[] {
  const name = ENGINE_LINES[engine ?? 'ue5'].launchers[platform ?? 'Linux'];
  if (launcher?.path !== name) return [fail('launcher', `The launcher ${name} is absent`, NOT_STAGED)];
  if (launcher.size === 0) return [fail('launcher', `${name} is empty`, NOT_STAGED, name)];
  if (platform === 'Windows') return [pass('launcher', `${name} is a Windows program`, name)];
  const isBlocked = launcher.mode !== undefined && !isExecutable(launcher);
  if (isBlocked) {
    const fix = `Run chmod +x ${name}, and copy packages with a tool that keeps permissions.`;
    return [fail('launcher', `${name} is not executable`, fix, name)];
  }
  const problem = script && judgeScript(name, script);
  if (problem !== undefined) return [problem];
  if (launcher.mode !== undefined)
    return [pass('launcher', `${name} is executable and starts the server`, name)];
  return [
    pass('launcher', `${name} starts the server`, name),
    skip('launcher', `${name} is present, but no permissions are recorded for it`, name),
  ];
}

function judgeScript(name: string, { fault, starts, passesArguments }: LauncherScript): Finding | undefined {
  if (fault !== undefined) {
    const [problem, fix] = SCRIPT_FAULTS[fault];
    return fail('launcher', `${name} ${problem}`, fix, name);
  }
  if (starts.length === 0)
    return warn(
      'launcher',
      `${name} names no server binary, so what it starts was not checked`,
      TRY_IT,
      name,
    );
  if (passesArguments) return undefined;
  const fix = 'Add "$@" to the end of the line that starts the server.';
  return warn('launcher', `${name} does not pass its arguments on to the server`, fix, name);
}

/** `server-binary`. Damage to the file's content is reported by `withFileFaults` instead. */
export function checkBinary({ server, names }: PackageFacts, content: Evidence['binary']): Finding[] {
  const binary = activeBinary(server, names);
  if (binary === undefined) return [fail('server-binary', 'The server binary is absent', NOT_STAGED)];
  const { file, config, platform } = binary;
  const name = nameOf(file.path);
  const [launched] = server.script?.fault === undefined ? (server.script?.starts ?? []) : [];
  if (launched !== undefined && !server.script?.starts.includes(name)) {
    return [
      fail(
        'server-binary',
        `The launcher starts ${launched}, which is absent; there is only ${name}`,
        NOT_STAGED,
      ),
    ];
  }
  if (!(content instanceof PackagingError) && content?.isScript)
    return [
      warn(
        'server-binary',
        `${name} is a script, so the program that it starts was not checked`,
        TRY_IT,
        file.path,
      ),
    ];
  if (platform === 'Linux' && file.mode !== undefined && !isExecutable(file)) {
    const fix = `The launcher repairs this where it may write. Elsewhere, run chmod +x ${file.path}.`;
    return [warn('server-binary', `${name} is not executable`, fix, file.path)];
  }
  return [pass('server-binary', `${name} is a ${config} server for ${platform}`, file.path)];
}

function isExecutable({ mode = 0 }: LooseFile): boolean {
  return (mode & 0o100) !== 0;
}
