import { join } from 'node:path';
import { checkRoadStaging } from '@carla/build-runner';
import { checkMapFiles } from '@carla/cook';
import { briefList, counted, LFS_FIX } from '@carla/kit';
import { about, fail, pass, warn, type Finding } from '@carla/report';
import type { Request } from '../build/request.js';
import type { Facts } from '../facts/gather.js';
import { checkDownloads, readdressCommand } from './downloads.js';

/**
 * `content`, judged by the maps that will be cooked, since every editor build creates `Content/Carla`. For a
 * release, also the roads and navigation of those maps.
 */
export function checkContent(facts: Facts, { buildsRelease }: Request): Finding[] {
  const { layout, scripts, content, releaseMaps } = facts;
  const download = downloadFix(facts);
  const isEmpty = content.maps.length === 0;
  const problems = [
    ...(isEmpty ? [fail('content', 'Content/ holds no map at all', download, layout.content)] : []),
    ...(buildsRelease && !isEmpty ? checkRelease(facts, download) : []),
    ...checkRevision(facts, download),
  ];
  const sound = buildsRelease
    ? `All ${releaseMaps.length} maps of the release exist`
    : `Content/ holds ${counted(content.maps.length, 'map')}`;
  const hasToDownload = problems.some(({ fix }) => fix?.includes(download));
  return [
    ...(problems.length > 0 ? problems : [pass('content', sound, layout.content)]),
    ...(hasToDownload ? checkDownloads(layout.updateScript, scripts.deadAddresses.update) : []),
    ...(buildsRelease ? checkMapData(facts) : []),
  ];
}

function downloadFix({ scripts, layout }: Facts): string {
  const repairs = scripts.deadAddresses.update.map(
    (address) => `${readdressCommand('Update.sh', address)} && `,
  );
  const script = { Linux: './Update.sh', Windows: 'Update.bat' }[layout.platform];
  return `Run ${repairs.join('')}${script} in the checkout, and see that Content/Carla/Maps is filled.`;
}

function checkRevision(
  { contentVersion: { installed, wanted }, layout }: Facts,
  download: string,
): Finding[] {
  if (!installed || !wanted || installed === wanted) return [];
  const message = `The content is revision ${installed}, and this checkout asks for ${wanted}; a mismatch can fail the cook`;
  return [warn('content', message, download, layout.content)];
}

function checkRelease({ layout, releaseMaps, lfsPointers, missing }: Facts, download: string): Finding[] {
  const ini = layout.defaultGameIni;
  const absent = releaseMaps.filter(({ exists }) => !exists).map(({ path }) => path);
  const problems = missing.extras.map((extra) =>
    fail(
      'content',
      `Package.sh copies ${extra} after the cook, and fails because it is absent`,
      extra.includes('/Content/') ? download : `Restore ${extra} from git, or create it.`,
      join(layout.root, extra),
    ),
  );
  if (releaseMaps.length === 0) {
    const fix =
      'Add lines such as +MapsToCook=(FilePath="/Game/Carla/Maps/Town01") to its ProjectPackagingSettings.';
    problems.push(fail('content', 'DefaultGame.ini lists no map to cook', fix, ini));
  }
  if (absent.length > 0) {
    const message = `DefaultGame.ini lists maps that Content/ lacks: ${briefList(absent)}`;
    problems.push(fail('content', message, `${download} Or take them out of MapsToCook.`, ini));
  }
  if (lfsPointers.length > 0) {
    const message = `These maps are Git LFS pointers, not content: ${briefList(lfsPointers)}`;
    problems.push(fail('content', message, LFS_FIX, layout.content));
  }
  return problems;
}

function checkMapData({ releaseMaps, releaseFiles }: Facts): Finding[] {
  const staging = checkRoadStaging(releaseMaps, (line) => `Add this to DefaultGame.ini: ${line}`);
  const faults = checkMapFiles(releaseFiles, 'road-staging');
  const hasBadRoads = faults.some(({ id }) => id === 'road-staging');
  const withoutNavigation = releaseMaps.filter(
    (map) => map.playable && map.exists && map.navigation !== 'staged',
  );
  return [
    ...staging.filter(({ status }) => status !== 'pass' || !hasBadRoads),
    ...faults,
    ...withoutNavigation.map(({ name }) =>
      about(
        name,
        warn(
          'map-navigation',
          `${name} would ship without navigation data, so pedestrians cannot walk`,
          `Put Nav/${name}.bin beside the map, in a folder that DefaultGame.ini stages.`,
        ),
      ),
    ),
  ];
}
