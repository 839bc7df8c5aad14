import { posix } from 'node:path';
import { checkRoadStaging } from '@carla/build-runner';
import { checkMapFiles, type MapFiles } from '@carla/cook';
import { isOlder } from '@carla/env-probe';
import { briefList, counted } from '@carla/kit';
import { fail, option, pass, shellWords, skip, warn, type Finding } from '@carla/report';
import { mapSwitchingNote, stagingLine } from '@carla/rules';
import type { Ue58Checkout } from '../facts/checkout.js';
import type { Facts } from '../facts/gather.js';
import { OPENDRIVE_MAP, type Scope } from '../scope/effective-scope.js';

const BOOT_MAP = 'Town10HD_Opt';

/** `cook-scope` and `town15`: faults of the scope itself, which keep it from being configured. */
export function checkScopeEntries({ checkout, inis }: Facts, scope: Scope): Finding[] {
  const origin = {
    cache: 'the CMake cache',
    ini: 'DefaultGame.ini, as the cached scope is empty',
    option: option('maps'),
  };
  const problems = [...scope.problems];
  if (scope.maps.length + problems.length === 0) {
    problems.push(
      fail(
        'cook-scope',
        'No map would be cooked',
        `Name some, as with ${option('maps', BOOT_MAP)}.`,
        inis.defaultPath,
      ),
    );
  }
  const sound = pass('cook-scope', `${counted(scope.maps.length, 'map')} from ${origin[scope.source]}`);
  return [...(problems.length > 0 ? problems : [sound]), checkTown15(checkout, scope)];
}

/** `road-staging`, `post-process` and `ofpa-mount`: whether the cooked maps would work. */
export function checkScopeData(
  { checkout, inis, content }: Facts,
  scope: Scope,
  files: readonly MapFiles[],
): Finding[] {
  // Maps that are not in the cache yet have to be named again, or the fix would look at other maps.
  const command = `carla-package scope ${scope.source === 'option' ? `${mapsFlag(scope.maps)} ` : ''}--fix`;
  const fixFor = (line: string): string => `Run "${command}", which adds ${line} to DefaultGame.ini.`;
  const faults = checkMapFiles(files, 'road-staging');
  const roadsAreSound = !faults.some(({ id }) => id === 'road-staging');
  const staging = checkRoadStaging(scope.maps, fixFor).filter(
    ({ status }) => status !== 'pass' || roadsAreSound,
  );
  const findings = [...staging, ...faults];

  const [profile] = scope.unstagedProfiles;
  if (profile !== undefined) {
    const names = briefList(scope.unstagedProfiles.map((file) => posix.basename(file)));
    const message = `The post-process profiles would not be staged, and scenes can render black: ${names}`;
    findings.push(
      fail('post-process', message, fixFor(stagingLine(posix.dirname(profile))), inis.defaultPath),
    );
  }
  if (content.profiles.length === 0) {
    const message = 'Content/Carla/Config/PostProcess holds no profile, so scenes can render black';
    findings.push(
      warn('post-process', message, 'Restore that folder from the content repository.', content.folder),
    );
  }
  return [...findings, ...checkOfpaMount(checkout, scope)];
}

/** What comes with this CARLA version, and with leaving out the OpenDRIVE host. */
export function scopeNotes({ checkout }: Facts, { maps }: Scope): string[] {
  const playable = maps.filter((map) => map.playable).map(({ path }) => path);
  const notes = checkout.findsMapsInRegistry === false ? [mapSwitchingNote(playable)] : [];
  if (maps.length > 0 && !maps.some(({ name }) => name === OPENDRIVE_MAP)) {
    notes.push(`${OPENDRIVE_MAP} is not in the scope, so generate_opendrive_world() will fail.`);
  }
  return notes;
}

function checkTown15({ version }: Ue58Checkout, { maps, source }: Scope): Finding {
  if (!maps.some(({ name }) => /^town15$/i.test(name))) return pass('town15', 'Town15 is not in the scope');
  if (version === undefined)
    return skip('town15', 'Town15 cooks from CARLA 1.0 on, and this checkout declares no version');
  if (!isOlder(version, '1.0')) return pass('town15', `Town15 cooks on CARLA ${version}`);

  const others = maps.filter(({ name, exists }) => exists && !/^town15$/i.test(name));
  const flag = others.some(({ playable }) => playable) ? mapsFlag(others) : `--maps ${BOOT_MAP}`;
  const reached = source === 'ini' ? ", and an empty scope cooks it with DefaultGame.ini's other maps" : '';
  return fail(
    'town15',
    `Town15 fails to cook before CARLA 1.0; this is ${version}${reached}`,
    `Leave it out: carla-package build ${flag} (or, if your content is mended, pass ${option('ignore', 'town15')})`,
  );
}

function checkOfpaMount({ mountsExternalActors }: Ue58Checkout, { maps }: Scope): Finding[] {
  // World Partition maps are the ones in a folder of their own.
  const large = maps.filter(({ name, path }) => path.endsWith(`/${name}/${name}`)).map(({ name }) => name);
  if (large.length === 0) return [];
  if (mountsExternalActors === undefined) return [skip('ofpa-mount', "The plugin's Carla.cpp is absent")];
  if (mountsExternalActors)
    return [pass('ofpa-mount', 'The plugin mounts the actors of World Partition maps')];
  const message = `Carla.cpp does not mount external actors, so ${briefList(large)} would load empty and black`;
  return [warn('ofpa-mount', message, 'Update the checkout: ue58-dev has MountExternalPackageRoots.')];
}

function mapsFlag(maps: Scope['maps']): string {
  const names = maps.map(({ name, path }) => (path.startsWith('/Game/Carla/Maps/') ? name : path));
  return shellWords(['--maps', names.join(',')]);
}
