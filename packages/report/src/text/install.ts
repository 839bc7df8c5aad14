import { counted } from '@carla/kit';
import prettyBytes from 'pretty-bytes';
import type { InstallReport } from '../reports/install.js';
import { renderInspect } from './inspect.js';
import type { TextOptions } from './style.js';

/** The inspection, with a note that says where the release went. */
export function renderInstall(report: InstallReport, options: TextOptions): string {
  const { installed, folder } = report;
  if (installed === null) return renderInspect(report, options);
  const note = `Installed ${counted(installed.files, 'file')}, ${prettyBytes(installed.size)}, in ${folder}`;
  return renderInspect({ ...report, notes: [...report.notes, note] }, options);
}
