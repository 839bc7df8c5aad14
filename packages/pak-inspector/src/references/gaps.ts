import { counted } from '@carla/kit';
import { unproven, type Finding } from '@carla/report';

/** Why an asset's references are not known. */
export interface Gap {
  message: string;
  fix?: string;
}

/** The assets whose references could not all be read, as one finding for each cause. */
export class Gaps {
  private readonly byCause = new Map<string, { gap: Gap; first: string; count: number }>();

  add(file: string, gap: Gap): void {
    const cause = gap.fix ?? '';
    const known = this.byCause.get(cause);
    if (known === undefined) this.byCause.set(cause, { gap, first: file, count: 1 });
    else known.count++;
  }

  findings(): Finding[] {
    return [...this.byCause.values()].map(({ gap: { message, fix }, first, count }) => {
      const reason = message.startsWith(first) ? message : `${first}: ${message}`;
      const text = `The references in ${counted(count, 'file')} could not be read, starting with ${reason}`;
      return unproven('references', text, fix ?? 'Run carla-package inspect on the package.', first);
    });
  }
}
