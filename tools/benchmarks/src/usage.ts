import { readdirSync, readFileSync } from 'node:fs';

/** What a process and its descendants took. */
export interface Usage {
  /** The highest sum of their resident sizes. The pages of Node itself, which they share, count once. */
  peakBytes: number;
  /** The part of their processor time that the first process's main thread took. */
  mainShare: number;
}

const EVERY_MS = 5;

/** Samples `/proc` until the returned function is called. GNU `time` gives only the largest process, not the sum. */
export function watchUsage(pid: number): () => Usage {
  const first = String(pid);
  const [family, strangers] = [new Set([first]), new Set<string>()];
  const nanoseconds = new Map<string, number>();
  let peakBytes = 0;
  const timer = setInterval(() => {
    for (const id of namesIn('/proc').filter((name) => !family.has(name) && !strangers.has(name)))
      (family.has(String(field(textOf(id, 'status'), 'PPid'))) ? family : strangers).add(id);
    let resident = 0;
    for (const id of family) {
      // A child that has not yet started its own program still shows its parent's memory.
      if (id !== first && textOf(id, 'cmdline') === textOf(first, 'cmdline')) continue;
      const status = textOf(id, 'status');
      resident += 1024 * (field(status, 'VmRSS') - (id === first ? 0 : field(status, 'RssFile')));
      peakBytes = Math.max(peakBytes, resident, 1024 * field(status, 'VmHWM'));
      for (const thread of namesIn(`/proc/${id}/task`)) {
        const spent = parseInt(textOf(id, `task/${thread}/schedstat`));
        if (spent > 0) nanoseconds.set(thread, spent);
      }
    }
  }, EVERY_MS);
  return () => {
    clearInterval(timer);
    const total = [...nanoseconds.values()].reduce((sum, spent) => sum + spent, 0);
    return { peakBytes, mainShare: (nanoseconds.get(first) ?? 0) / total };
  };
}

function field(status: string, name: string): number {
  return Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(status)?.[1] ?? 0);
}

function textOf(id: string, file: string): string {
  return unlessGone(() => readFileSync(`/proc/${id}/${file}`, 'latin1')) ?? '';
}

function namesIn(folder: string): string[] {
  return unlessGone(() => readdirSync(folder)) ?? [];
}

// A process or thread can end between two reads.
function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
