import { unescape } from 'node:querystring';

/** Whether an input is an http or https URL rather than a path. */
export function isUrl(input: string): boolean {
  return /^https?:\/\//i.test(input);
}

/** Whether an input is meant as a URL, even one that is mistyped or of another scheme, and so may hold a secret. */
export function looksLikeUrl(input: string): boolean {
  return /^\s*(?:[a-z][a-z\d+.-]+:\/\/|https?:)/i.test(input);
}

/** How reports, logs and errors name an input. A URL loses its credentials, query and fragment; a path stays as it is. */
export function shownAs(input: string): string {
  if (!isUrl(input)) return input;
  const url = URL.parse(input);
  // In a malformed URL there is no telling where a password ends.
  if (url === null) return `${input.slice(0, input.indexOf('/'))}//***`;
  return url.origin + unescape(url.pathname);
}
