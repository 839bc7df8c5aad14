import { shownAs } from '@carla/kit';

// Misspellings count too, as those are what a usage error quotes.
const KEY_FLAG = /^-*aes[-_]?key(?:=(.*))?$/is;
const KEY_AFTER_FLAG = /(aes[-_]?key=)[^\s'"\\]+/gi;
// A shorter value is no key, and hiding it would garble ordinary words.
const SHORTEST_KEY = 16;
const HIDDEN = '***';

/** Takes the secrets out of a text. */
export type Redact = (text: string) => string;

/** Hides the AES keys of a command line and the secrets in its URLs, wherever an error, a plan or a log record would repeat them. */
export function redactorFor(argv: readonly string[]): Redact {
  const keys = argv.flatMap((word, index) => {
    const flag = KEY_FLAG.exec(word);
    const key = flag === null ? '' : (flag[1] ?? argv[index + 1] ?? '').trim();
    return key.length < SHORTEST_KEY ? [] : [key];
  });
  const urls = argv.flatMap((word) => /https?:\/\/.*[@?#].*/is.exec(word)?.[0] ?? []);
  const withoutUrlSecrets = (text: string): string =>
    urls.reduce((rest, url) => rest.replaceAll(url, () => shownAs(url)), text);
  return (text) =>
    keys
      .reduce((rest, key) => rest.replaceAll(key, HIDDEN), withoutUrlSecrets(text))
      .replace(KEY_AFTER_FLAG, `$1${HIDDEN}`);
}
