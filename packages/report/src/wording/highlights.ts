import type { Highlight } from '../reports/diff.js';

const WORDS: Record<Highlight['kind'], { one: string; all: string }> = {
  map: { one: 'map', all: 'maps' },
  roads: { one: 'roads of', all: 'roads' },
  navigation: { one: 'navigation of', all: 'navigation' },
  prop: { one: 'prop', all: 'props' },
  wheel: { one: 'wheel', all: 'wheels' },
  ros2: { one: 'ROS 2', all: 'ROS 2' },
  config: { one: 'configuration', all: 'configuration' },
  commit: { one: 'commit of', all: 'commits' },
};

/** What a highlight is about, such as `roads of Town12`. */
export function describeHighlight({ kind, name, before, after }: Highlight): string {
  const subject = name === undefined ? WORDS[kind].all : `${WORDS[kind].one} ${name}`;
  return before === undefined || after === undefined
    ? subject
    : `${subject}: ${shortCommit(before)} → ${shortCommit(after)}`;
}

/** Cuts a whole git hash short, and leaves any other text as it is. */
export function shortCommit(commit: string): string {
  return /^[0-9a-f]{40,}$/i.test(commit) ? commit.slice(0, 12) : commit;
}
