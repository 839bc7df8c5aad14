import { existsSync } from 'node:fs';
import { mapTexts } from '@carla/kit';
import type { Receipt } from '@carla/report';

const HIDDEN = '<hidden>';
// The options whose words the user passes on to CARLA's build, and which can hold anything.
const FREE_ARGUMENTS = ['configureArgs', 'buildArgs'];
const SWITCH = /^--?[\w-]*$/;
const SETTING = /^(-{0,2}[\w:.-]+=)(.*)$/s;
const ON_OR_OFF = /^(?:on|off|true|false|yes|no|[01]|)$/i;
// Shorter values would match ordinary words of a message.
const SHORTEST_SECRET = 6;
const ABSOLUTE_PATH = /(?<![\w>./~*-])(?:file:\/\/)?\/([\w.@~-]+)(?:[^\s"'`,;()]*[^\s"'`,;().:])?/g;
// With a drive letter, or on another machine. A space counts as part of a folder's name, as in `C:\Users\Ann Lee\sdk`.
const WINDOWS_PATH =
  /(?<![\w\\])(?:[A-Za-z]:[\\/]|\\\\(?=\w))(?:[^\\/:"<>|,;\n]*\\)*(?:[^\s"'`,;()]*[^\s"'`,;().:])?/g;
const LOGIN_IN_ADDRESS = /(?<=:\/\/)[^\s/@]+@/g;

/**
 * A receipt that is fit to travel with its release. It holds no value of an argument that was passed on to CARLA's
 * build, and no path of the machine that built it.
 *
 * @param places the folders to call by a name, such as `checkout`; any other path becomes `<path>`
 */
export function redactReceipt<Story extends Pick<Receipt, 'options' | 'smoke' | 'findings'>>(
  receipt: Story,
  places: Record<string, string | undefined>,
): Story {
  const options = { ...receipt.options };
  const secrets: string[] = [];
  for (const name of FREE_ARGUMENTS) {
    const words = options[name];
    if (!Array.isArray(words)) continue;
    const parts = words.map(splitArgument);
    options[name] = parts.map(({ shown, secret }) => (secret === undefined ? shown : shown + HIDDEN));
    secrets.push(...parts.flatMap(({ secret = '' }) => (secret.length < SHORTEST_SECRET ? [] : secret)));
  }

  const named = Object.entries(places).flatMap(([name, folder]) =>
    folder === undefined || folder === '/' ? [] : { name, folder },
  );
  named.sort((a, b) => b.folder.length - a.folder.length);
  const withoutPaths = (text: string): string =>
    named
      .reduce((rest, { name, folder }) => rest.replace(wholePath(folder), `<${name}>`), text)
      .replace(LOGIN_IN_ADDRESS, `${HIDDEN}@`)
      .replace(WINDOWS_PATH, '<path>')
      .replace(ABSOLUTE_PATH, (path, first: string) => (isMountPoint(first) ? path : '<path>'));
  const withoutEither = (text: string): string =>
    withoutPaths(secrets.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text));

  return {
    ...receipt,
    options: mapTexts(options, withoutPaths),
    smoke: receipt.smoke && mapTexts(receipt.smoke, withoutPaths),
    findings: receipt.findings.map(({ message, fix, ...rest }) => ({
      ...mapTexts(rest, withoutPaths),
      message: withoutEither(message),
      ...(fix !== undefined && { fix: withoutEither(fix) }),
    })),
  };
}

/** Names of switches and settings say how a release was built. Their values are kept only when they are on or off. */
function splitArgument(word: string): { shown: string; secret?: string } {
  if (SWITCH.test(word)) return { shown: word };
  const [, name = '', value = word] = SETTING.exec(word) ?? [];
  // A bare word that ends in `=` is rather base64 than a setting.
  if (!name.startsWith('-') && /^=*$/.test(value)) return { shown: '', secret: word };
  return ON_OR_OFF.test(value) ? { shown: word } : { shown: name, secret: value };
}

/** Unreal's package paths, such as `/Game/…`, look like absolute paths and have to stay. */
function isMountPoint(name: string): boolean {
  return /^[A-Z]/.test(name) && !existsSync(`/${name}`);
}

function wholePath(folder: string): RegExp {
  return new RegExp(`(?<![\\w>/])${folder.replace(/[^\w/]/g, '\\$&')}(?![\\w-]|\\.\\w)`, 'g');
}
