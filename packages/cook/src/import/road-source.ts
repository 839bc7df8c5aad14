import { createReadStream } from 'node:fs';
import type { Finding, ImportMap } from '@carla/report';
import { readRoads, roadsFor, type KnownCarla, type RoadData } from '@carla/rules';
import { checkVerdict, findingsOn } from './findings.js';

/** A road file as the import would take it. */
export interface RoadSource {
  data: RoadData;
  totals: ImportMap['roads'];
  findings: Finding[];
}

/**
 * Judges an `.xodr` as the server's loader does, and then by what only the import minds.
 *
 * @param needsUtf8 whether another encoding is certain to stop the import, as it is on Linux
 */
export async function readRoadSource(
  path: string,
  needsUtf8: boolean,
  { carla = {}, signal }: { carla?: KnownCarla; signal?: AbortSignal },
): Promise<RoadSource> {
  const data = await readRoads(createReadStream(path, { signal }));
  const { roads, junctions, length, roadWithEmptyGeometry } = data;
  const findings = checkVerdict(path, roadsFor(data, carla));
  const on = findingsOn(path);
  if (roads > 0 && !(await isUtf8File(path, signal)))
    findings.push(
      (needsUtf8 ? on.fail : on.warn)(
        "it is not UTF-8, which stops CARLA's import at its last step",
        'Save it as UTF-8.',
      ),
    );
  if (roadWithEmptyGeometry !== undefined)
    findings.push(
      on.warn(
        `road ${roadWithEmptyGeometry} has a geometry of no length, on which a CARLA that was built with assertions aborts`,
        'Delete that geometry.',
      ),
    );
  return {
    data,
    totals: roads > 0 ? { roads, junctions, length: Number.isFinite(length) ? length : 0 } : null,
    findings,
  };
}

async function isUtf8File(path: string, signal: AbortSignal | undefined): Promise<boolean> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const piece of createReadStream(path, { signal }))
      decoder.decode(piece as Buffer, { stream: true });
    decoder.decode();
    return true;
  } catch (error) {
    if (error instanceof TypeError) return false;
    throw error;
  }
}
