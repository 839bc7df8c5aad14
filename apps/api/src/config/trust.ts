import { lstatSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { unlessRefused } from '@carla/kit';
import { option, PackagingError } from '@carla/report';
import { locateCheckout, type CheckoutOptions } from '../context.js';

// A configuration file that was found rather than named may be a stranger's. These rules limit what it can do.

const ROOT_UID = 0;
const NAME_IT = `If you trust the file, name it with ${option('configFile')}, which is always trusted.`;

/** The users whose files count: root, the current user, and whoever became root through sudo. */
export function trustedUsers(currentUid: number, sudoUid: string | undefined): number[] {
  const viaSudo = currentUid === ROOT_UID && /^\d+$/.test(sudoUid ?? '');
  return [ROOT_UID, currentUid, ...(viaSudo ? [Number(sudoUid)] : [])];
}

/** Refuses another user's file, as git does. The checkout's owner counts too, so that root in a container works. */
export async function assertTrustedOwner(file: string, given: CheckoutOptions): Promise<void> {
  // Windows has no such ids.
  if (process.geteuid === undefined) return;
  const trusted = trustedUsers(process.geteuid(), given.env?.SUDO_UID);
  const strangers = [lstatSync(file).uid, statSync(file).uid].filter((uid) => !trusted.includes(uid));
  if (strangers.length === 0) return;
  const root = await checkoutRoot(given);
  const stranger = strangers.find((uid) => root === undefined || uid !== statSync(root).uid);
  if (stranger === undefined) return;
  throw new PackagingError(
    'usage',
    `${file} belongs to another user (uid ${stranger}), so it was not read.`,
    {
      fix: `${NAME_IT} To go on without it, give ${option('configFile', false)}.`,
    },
  );
}

/** The note for options that count only from a file inside the checkout. */
export function optionsPassedOver(file: string, names: readonly string[]): string {
  return `${file} is not inside the checkout, so it cannot choose what is run or overwritten. Not used: ${names.join(', ')}. ${NAME_IT}`;
}

/** Refuses a report path that leads out of the file's folder, by its name or through a link. */
export function assertReportBelow(file: string, name: string, path: string): void {
  if (isBelow(path, dirname(file))) return;
  throw new PackagingError(
    'usage',
    `${file} sets ${name} to ${path}, which leads out of the file's folder.`,
    {
      fix: `Set a path below that folder, or take the setting out and give ${option(name)}. ${NAME_IT}`,
    },
  );
}

/** The file's own `root` is left out, or it could choose the checkout that vouches for it. */
export async function checkoutRoot(given: CheckoutOptions): Promise<string | undefined> {
  try {
    return (await locateCheckout(given))?.checkout.root;
  } catch (error) {
    // A command that needs the checkout reports this itself.
    if (error instanceof PackagingError) return undefined;
    throw error;
  }
}

/** A path that does not exist yet is judged by the nearest folder that does. A link to nothing is never below. */
export function isBelow(path: string, folder: string): boolean {
  const exists = unlessRefused(() => lstatSync(path)) !== undefined;
  if (!exists) return dirname(path) !== path && isBelow(dirname(path), folder);
  const real = unlessRefused(() => realpathSync.native(path));
  return real !== undefined && join(real, sep).startsWith(join(realpathSync.native(folder), sep));
}
