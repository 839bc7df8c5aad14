import type { Command } from '../commands.js';
import type { DataFolder } from '../data/data-folder.js';

/** Two commands whose times are compared. */
export interface Contest {
  ours: Command;
  peer: Command;
  /** A file that our command proves. It must fail when one byte of the file is flipped. */
  proven?: string;
  /** Whether the peer's memory is measured too. */
  weighsPeer?: boolean;
}

/** One line of the table. */
export interface Row {
  id: string;
  job: string;
  peer: string;
  /** Programs, or `corpus`, without which the row is skipped. */
  needs: string[];
  target: {
    /** `speed` is the peer's time over ours, so more is better. `time` is the inverse. */
    kind: 'speed' | 'time';
    reach?: number;
    aim?: number;
    percentLarger?: number;
    /** The most memory that it may take. Default: 300. */
    megabytes?: number;
  };
  prepare(data: DataFolder): Promise<Contest>;
}
