import prettyBytes from 'pretty-bytes';
import { type ListedEntry } from '../../reports/files.js';
import { KINDS } from '../treemap/kinds.js';
import { layOut } from '../treemap/layout.js';
import { buildTree } from '../treemap/tree.js';
import { SCRIPT } from './script.js';

/** The treemap with its data and its script; nothing when no file could be listed. */
export function spaceSection(entries: readonly ListedEntry[]): string {
  if (entries.length === 0) return '';
  const tree = buildTree(entries);
  const layout = layOut(tree);
  const legend = KINDS.flatMap(({ label }, kind) => {
    const size = tree.kinds[kind] ?? 0;
    return size === 0
      ? []
      : `<li class="k${kind}">${label} <span class="size">${prettyBytes(size)}</span></li>`;
  });
  const decoded =
    layout.containers.length > 0 ? ' Files in containers count at their uncompressed size.' : '';
  return `<section id="space"><h2>What takes the space</h2>
<ul class="legend">${legend.join('')}</ul>
<nav id="trail" aria-label="Open folder"></nav>
<noscript>The treemap needs JavaScript.</noscript>
<div class="panes"><div id="map" role="group" aria-label="Treemap"></div><div id="list" role="group" aria-label="Items by size"></div></div>
<p id="detail" aria-live="polite"></p>
<p class="hint soft">Click or Enter opens a folder, the arrow keys move, Escape goes back.${decoded}</p>
</section>
<script id="data" type="application/json">${JSON.stringify(layout).replaceAll('<', '\\u003c')}</script>
<script type="module">${SCRIPT}</script>`;
}
