import { join } from 'node:path';
import { checkRoadStaging } from '@carla/build-runner';
import { fail, pass, warn, type Finding } from '@carla/report';
import { briefList } from '@carla/report/internal';
import type { Request } from '../build/request.js';
import type { Facts } from '../facts/gather.js';

const DOWNLOAD = 'Run ./Update.sh in the checkout, and see that Content/Carla/Maps is filled.';

/** `content`, judged by the maps that will be cooked: every editor build creates `Content/Carla`. */
export function checkContent(facts: Facts, request: Request): Finding[] {
  const { installed, wanted } = facts.contentVersion;
  const findings = checkMaps(facts, request);
  if (!installed || !wanted || installed === wanted) return findings;
  const message = `The content is revision ${installed}, and this checkout asks for ${wanted}; a mismatch can fail the cook`;
  return [...findings, warn('content', message, DOWNLOAD, facts.layout.content)];
}

function checkMaps(facts: Facts, { buildsRelease }: Request): Finding[] {
  const { layout, content, releaseMaps, lfsPointers, scripts } = facts;
  if (content.maps.length === 0)
    return [fail('content', 'Content/ holds no map at all', DOWNLOAD, layout.content)];
  if (!buildsRelease) return [pass('content', `Content/ holds ${content.maps.length} maps`, layout.content)];

  const ini = layout.defaultGameIni;
  const absent = releaseMaps.filter(({ exists }) => !exists).map(({ path }) => path);
  const problems = scripts.missingExtras.map((extra) =>
    fail(
      'content',
      `Package.sh copies ${extra} after the cook, and fails because it is absent`,
      extra.includes('/Content/') ? DOWNLOAD : `Restore ${extra} from git, or create it.`,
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
    problems.push(fail('content', message, `${DOWNLOAD} Or take them out of MapsToCook.`, ini));
  }
  if (lfsPointers.length > 0) {
    const message = `These maps are Git LFS pointers, not content: ${briefList(lfsPointers)}`;
    problems.push(fail('content', message, 'Run git lfs pull in Content/Carla.', layout.content));
  }

  return [
    ...(problems.length > 0
      ? problems
      : [pass('content', `All ${releaseMaps.length} maps of the release exist`)]),
    ...checkRoadStaging(releaseMaps, (line) => `Add this to DefaultGame.ini: ${line}`),
    ...checkNavigation(facts),
  ];
}

function checkNavigation({ releaseMaps }: Facts): Finding[] {
  const names = releaseMaps
    .filter((map) => map.playable && map.exists && map.navigation !== 'staged')
    .map(({ name }) => name);
  if (names.length === 0) return [];
  const message = `${briefList(names)} would ship without navigation data, so pedestrians cannot walk`;
  return [
    warn(
      'map-navigation',
      message,
      'Put Nav/<map>.bin beside the map, in a folder that DefaultGame.ini stages.',
    ),
  ];
}
