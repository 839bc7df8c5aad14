import type { Phase } from '@carla/report';

const COOKED = /Cooked packages (\d+) Packages Remain \d+ Total (\d+)/;
const SHADERS = /shaders left to compile:? (\d+)/i;
const ACTIONS = /^\[(\d+)\/(\d+)\] (?!Re-)/;
const COMPILING: readonly (Phase | null)[] = ['dependencies', 'compile', 'wheel'];

interface Count {
  label: 'compile' | 'cook' | 'shaders';
  done: number;
  total: number;
}

/** Gives the count that each line of a log reports, if it reports one. */
export function createCountReader(): (message: string, phase: Phase | null) => Count | undefined {
  // The log says only how many shaders are left, and more are queued all the time.
  const shaders = { left: 0, done: 0 };

  function countShaders(left: number): Count {
    shaders.done = shaders.left === 0 ? 0 : shaders.done + Math.max(0, shaders.left - left);
    shaders.left = left;
    return { label: 'shaders', done: shaders.done, total: shaders.done + left };
  }

  return (message, phase) => {
    const left = SHADERS.exec(message)?.[1];
    const count =
      left === undefined
        ? (ratio('cook', COOKED.exec(message)) ??
          ratio('compile', COMPILING.includes(phase) ? ACTIONS.exec(message) : null))
        : countShaders(Number(left));
    return count !== undefined && count.total > 0 && count.done <= count.total ? count : undefined;
  };
}

function ratio(label: Count['label'], match: RegExpExecArray | null): Count | undefined {
  return match === null ? undefined : { label, done: Number(match[1]), total: Number(match[2]) };
}
