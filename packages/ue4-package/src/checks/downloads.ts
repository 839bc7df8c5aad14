import { basename } from 'node:path';
import { shellWords, warn, type Finding } from '@carla/report';

/** An address that no longer serves what CARLA's scripts ask of it. */
export interface DeadAddress {
  what: string;
  /** The start of the old address, and what takes its place. */
  dead: string;
  moved: string;
}

const DEAD_ADDRESSES: DeadAddress[] = [
  {
    what: 'the content',
    dead: 'carla-assets.s3.amazonaws.com',
    moved: 'carla-assets.s3.us-east-005.backblazeb2.com',
  },
  { what: 'Boost', dead: 'boostorg.jfrog.io/artifactory/main', moved: 'archives.boost.io' },
];

/** The dead addresses that a script names outside its comments, without the new ones. Nothing is contacted. */
export function findDeadAddresses(script: string): DeadAddress[] {
  const code = script.replace(/^[ \t]*#.*/gm, '');
  return DEAD_ADDRESSES.filter(({ dead, moved }) => code.includes(dead) && !code.includes(moved));
}

/** The command that puts the new address into a script. */
export function readdressCommand(file: string, { dead, moved }: DeadAddress): string {
  return shellWords(['sed', '-i', '-E', `s#https?://${dead}#https://${moved}#`, file]);
}

/** `downloads`, for a script whose download is still to come. */
export function checkDownloads(file: string, addresses: readonly DeadAddress[]): Finding[] {
  return addresses.map((address) =>
    warn(
      'downloads',
      `${basename(file)} would download ${address.what} from ${address.dead}, which is known to be dead`,
      `It has moved to ${address.moved}. Run: ${readdressCommand(file, address)}`,
      file,
    ),
  );
}
