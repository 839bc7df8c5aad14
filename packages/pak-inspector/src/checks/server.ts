import { fail, PackagingError, pass, skip, warn, type Finding } from '@carla/report';
import { counted } from '@carla/report/internal';
import { ENGINE_LINES } from '@carla/rules';
import prettyBytes from 'pretty-bytes';
import type { Evidence } from '../carla/evidence.js';
import type { PackageFacts } from '../carla/facts.js';
import { activeBinary } from '../carla/server.js';
import { REPLACE_IT } from '../io/faults.js';
import { MiB } from '../io/limits.js';
import { nameOf } from '../io/paths.js';
import type { LooseFile } from '../view/package-file.js';
import { totalSize } from '../view/read-order.js';

const MIN_RELEASE_SIZE = 500 * MiB;
const NOT_STAGED =
  'Look for a failed cook or stage in the build log with carla-package explain, then build again.';

export function checkReleaseSize({ loose }: PackageFacts): Finding[] {
  const size = totalSize(loose);
  const message = `The release holds ${prettyBytes(size)} in ${counted(loose.length, 'file')}`;
  if (size >= MIN_RELEASE_SIZE) return [pass('release-size', message)];
  const fix = "Check that CARLA's content was downloaded and that the cook succeeded.";
  return [warn('release-size', `${message}, where a real one has gigabytes`, fix)];
}

export function checkLauncher({ server: { launcher }, engine, platform }: PackageFacts): Finding[] {
  const name = ENGINE_LINES[engine ?? 'ue5'].launchers[platform ?? 'Linux'];
  if (launcher?.path !== name) return [fail('launcher', `The launcher ${name} is absent`, NOT_STAGED)];
  if (launcher.size === 0) return [fail('launcher', `${name} is empty`, NOT_STAGED, name)];
  if (platform === 'Windows') return [pass('launcher', `${name} is present`, name)];
  if (launcher.mode === undefined)
    return [skip('launcher', `${name} is present, but no permissions are recorded for it`, name)];
  return isExecutable(launcher)
    ? [pass('launcher', `${name} is executable`, name)]
    : [
        fail(
          'launcher',
          `${name} is not executable`,
          `Run chmod +x ${name}, and copy packages with a tool that keeps permissions.`,
          name,
        ),
      ];
}

export function checkBinary({ server, names }: PackageFacts, content: Evidence['binary']): Finding[] {
  const binary = activeBinary(server, names);
  if (binary === undefined) return [fail('server-binary', 'The server binary is absent', NOT_STAGED)];
  const { file, config, platform } = binary;
  const name = nameOf(file.path);
  if (server.launched !== undefined && server.launched !== name) {
    return [
      fail(
        'server-binary',
        `The launcher starts ${server.launched}, which is absent; there is only ${name}`,
        NOT_STAGED,
      ),
    ];
  }
  if (file.size === 0) return [fail('server-binary', `${name} is empty`, NOT_STAGED, file.path)];
  if (content instanceof PackagingError && content.code === 'damaged')
    return [fail('server-binary', `${name} is damaged: ${content.message}`, REPLACE_IT, file.path)];
  if (platform === 'Linux' && file.mode !== undefined && !isExecutable(file)) {
    const fix = `The launcher repairs this where it may write. Elsewhere, run chmod +x ${file.path}.`;
    return [warn('server-binary', `${name} is not executable`, fix, file.path)];
  }
  return [pass('server-binary', `${name} is a ${config} server for ${platform}`, file.path)];
}

function isExecutable({ mode = 0 }: LooseFile): boolean {
  return (mode & 0o100) !== 0;
}
