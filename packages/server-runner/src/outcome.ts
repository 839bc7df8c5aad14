import { skip, type Finding, type LoadedMap } from '@carla/report';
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

  /** Says of all that was asked for, and has no finding yet, why it was not tried. */
  skipTheRest(maps: readonly WantedMap[], hasCommand: boolean, because: string): void {
    const lacks = (id: string): boolean => !this.findings.some((finding) => finding.id === id);
    if (lacks('server-boot')) this.add(skip('server-boot', `Not checked, because ${because}.`));
    for (const map of maps.slice(this.maps.length))
      this.addMap(notLoaded(map, skip('map-load', `${map.name} was not loaded, because ${because}.`)));
    if (hasCommand && lacks('exec')) this.add(skip('exec', `The command was not run, because ${because}.`));
  }
}
