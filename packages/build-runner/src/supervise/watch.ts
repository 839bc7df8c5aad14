import type { LogFacts } from '@carla/build-log';
import { probeDisk, probeMemory } from '@carla/host';
import type { Diagnosis, Phase } from '@carla/report';
import { judgeResources } from './resources.js';
import { diagnoseStall, patienceFor, warnOfSilence } from './silence.js';

/** A running command, as a watch sees it. */
export interface Watched {
  /** The folders that it fills. */
  folders: string[];
  stallTimeoutSeconds: number | undefined;
  state: () => Pick<LogFacts, 'cookSucceeded' | 'lastLine'> & { phase: Phase | undefined };
  onWarning: (message: string) => void;
  onStall: (diagnosis: Diagnosis) => void;
}

const TICK_SECONDS = 0.25;
const RESOURCE_INTERVAL_MS = 1000;

/** Watches for silence and for resources that run out. Call `heard` on any output. */
export function watch(watched: Watched): { heard: () => void; end: () => void } {
  const { folders, stallTimeoutSeconds: limit = Infinity, state, onWarning, onStall } = watched;
  // Counted in ticks, so that time for which we were suspended, as by Ctrl-Z, is not the build's silence.
  let seconds = 0;
  let warnedAt = 0;
  const silenceTimer = setInterval(() => {
    seconds += TICK_SECONDS;
    const silence = { ...state(), seconds };
    if (seconds >= limit) {
      onStall(diagnoseStall(silence, silence.lastLine));
    } else if (seconds >= warnedAt + Math.min(patienceFor(silence), limit / 2)) {
      warnedAt = seconds;
      onWarning(warnOfSilence(silence));
    }
  }, TICK_SECONDS * 1000);

  const warnedOf = new Set<string>();
  const resourceTimer = setInterval(() => {
    const freeDisk = Math.min(...folders.map((folder) => probeDisk(folder).freeBytes));
    for (const [resource, warning] of Object.entries(judgeResources(probeMemory().available, freeDisk))) {
      if (!warnedOf.has(resource)) onWarning(warning);
      warnedOf.add(resource);
    }
  }, RESOURCE_INTERVAL_MS);

  return {
    heard: () => {
      seconds = warnedAt = 0;
    },
    end: () => {
      clearInterval(silenceTimer);
      clearInterval(resourceTimer);
    },
  };
}
