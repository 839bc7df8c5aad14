// XML cannot hold most of these, and the bidirectional ones make a name read as another.
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Cs}\p{Bidi_Control}\uFFFE\uFFFF]/gu;

/** Text with each character that cannot be shown safely spelt out, as in `\u001b`. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Text that stays text in an HTML or XML element or attribute. */
export function escapeMarkup(text: string): string {
  return printable(text).replace(/[&<>"'\t\n]/g, (found) => `&#${found.charCodeAt(0)};`);
}
