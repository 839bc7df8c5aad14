import { escapeMarkup as text } from '../markup.js';

/** A table that scrolls sideways on a small screen. The cells are markup. */
export function table(headings: readonly string[], rows: readonly string[][], className = ''): string {
  return `<div class="scroll"><table class="${className}">
<thead><tr>${headings.join('')}</tr></thead>
<tbody>${rows.map((cells) => `<tr>${cells.join('')}</tr>`).join('\n')}</tbody>
</table></div>`;
}

export function heading(label: string, className = ''): string {
  return `<th class="${className}">${label}</th>`;
}

export function amountCell(amount: string): string {
  return `<td class="amount">${text(amount)}</td>`;
}

/** A bar of `size` out of `most`, over a pale one. It is SVG because the page allows no style attribute. */
export function barCell(most: number, size: number, { pale = 0, tone = '' } = {}): string {
  const bar = (length: number, className: string): string =>
    `<rect class="${className}" width="${((100 * length) / (most || 1)).toFixed(1)}%" height="10" rx="2"/>`;
  return `<td class="bars ${tone}"><svg aria-hidden="true">${bar(pale, 'pale')}${bar(size, '')}</svg></td>`;
}

export function hint(sentence: string): string {
  return `<p class="hint soft">${text(sentence)}</p>`;
}
