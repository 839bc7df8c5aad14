import type { Phase, TaskEvent } from '@carla/report';

/** What a job is doing now. */
export interface Status {
  phase?: Phase;
  progress?: Extract<TaskEvent, { type: 'progress' }>;
  elapsedMs: number;
}

const BAR_WIDTH = 24;

/** `[0:12:03] cook  ████░░░░  2260/6050`, with the bar only where the line is redrawn. */
export function statusLine({ phase, progress, elapsedMs }: Status, withBar: boolean): string {
  const parts = [`[${clock(elapsedMs)}] ${phase ?? progress?.label ?? ''}`];
  if (progress && progress.total > 0) {
    const { done, total, unit, label } = progress;
    const share = Math.min(1, done / total);
    const filled = Math.round(share * BAR_WIDTH);
    if (withBar) parts.push('█'.repeat(filled) + '░'.repeat(BAR_WIDTH - filled));
    parts.push(unit === 'items' ? `${done}/${total}` : `${Math.floor(share * 100)}%`);
    if (phase !== undefined && label !== phase) parts.push(label);
  }
  return parts.join('  ');
}

function clock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const twoDigits = (value: number): string => String(Math.floor(value % 60)).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}
