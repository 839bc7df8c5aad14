import { unproven, type CheckId, type Finding, type LoadedMap } from '@carla/report';
import type { WantedMap } from './release/choose-maps.js';
import { notLoaded, type MapOutcome } from './smoke/load-map.js';

/** What has become of a server so far. Its fields are those of the report. */
export class Outcome {
  readonly findings: Finding[] = [];
  readonly maps: LoadedMap[] = [];
  map: string | null = null;
  bootSeconds: number | null = null;
  serverVersion: string | null = null;

  add(...findings: Finding[]): void {
    this.findings.push(...findings);
  }

  addMap({ row, finding, serverName }: MapOutcome): void {
    this.maps.push(row);
    this.map = serverName ?? this.map;
    this.add(finding);
  }

  /**
   * Says of all that was asked for, and has no finding yet, why it was not tried. These are `unproven`, so that the
   * verdict is not `ok` when the failure that held them up is ignored.
   */
  skipTheRest(maps: readonly WantedMap[], hasCommand: boolean, because: string): void {
    const lacks = (id: string): boolean => !this.findings.some((finding) => finding.id === id);
    const untried = (id: CheckId, what: string): Finding =>
      unproven(
        id,
        `${what}, because ${because}.`,
        'Mend any failure in this report, and run again to the end.',
      );
    if (lacks('server-boot')) this.add(untried('server-boot', 'Not checked'));
    for (const map of maps.slice(this.maps.length))
      this.addMap(notLoaded(map, untried('map-load', `${map.name} was not loaded`)));
    if (hasCommand && lacks('exec')) this.add(untried('exec', 'The command was not run'));
  }
}
