import { printable } from '@carla/kit';

/** Text that stays text in an HTML or XML element or attribute. */
export function escapeMarkup(text: string): string {
  return printable(text.replace(/[&<>"'\t\n]/g, (found) => `&#${found.charCodeAt(0)};`));
}
