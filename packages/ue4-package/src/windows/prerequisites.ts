import { join } from 'node:path';
import { checkWindows, probeWindows } from '@carla/env-probe';
import { matchPaths } from '@carla/kit';
import type { Finding } from '@carla/report';
import type { Request } from '../build/request.js';
import type { Facts } from '../facts/gather.js';
import { readSources } from '../facts/sources.js';
import { buildsRelease } from './outputs.js';
import { checkBatchPython, probeBatchPython } from './python.js';

// CARLA's UE4 scripts have used Visual Studio 2019 and 2022, and 0.9.15 takes either.
const KNOWN_STUDIOS = [16, 17];

/** What the batch files need of a Windows machine. On any other system there is nothing to check. */
export async function checkPrerequisites(
  facts: Facts,
  request: Request,
  signal: AbortSignal | undefined,
): Promise<Finding[]> {
  const { layout, engine, activation } = facts;
  const task = { env: activation.env, signal };
  const machine = await probeWindows({ content: layout.content, engine: engine?.path }, task);
  if (machine === undefined) return [];
  const sources = readSources(layout);
  const findings = checkWindows(machine, {
    studios: KNOWN_STUDIOS,
    isFirstBuild: matchPaths(layout.dependencies, 'boost-*-install').length === 0,
    make: true,
    sevenZip: request.zip,
    links: false,
    cookedContent: join(layout.project, 'Saved/Cooked/WindowsNoEditor/CarlaUE4/Content'),
    cookedMaps: buildsRelease(request) ? facts.releaseMaps.map(({ path }) => path) : [],
  });
  // `python` has failed already when the activation script did.
  if (activation.complaint !== undefined) return findings;
  return [
    ...findings,
    checkBatchPython(await probeBatchPython(facts, sources, task), buildsRelease(request)),
  ];
}
