import prettyBytes from 'pretty-bytes';
import type { ListedEntry } from '../../reports/files.js';
import { MOST_TILES, takeCensus, type Census } from '../treemap/census.js';
import { KINDS } from '../treemap/kinds.js';
import { layOut } from '../treemap/layout.js';
import { buildTree } from '../treemap/tree.js';
import type { PageCosts } from './costs.js';
import { SCRIPT } from './script.js';

/** Leaves the rest of the page 2 MB of its 10. */
const MOST_DATA_BYTES = 8_000_000;

/** The treemap with its data and its script; nothing when no file could be listed. */
export function spaceSection(entries: Iterable<ListedEntry>, costs: PageCosts | undefined): string {
  const census = takeCensus(entries);
  if (census.root.files === 0) return '';
  const { data, hasContainers } = dataThatFits(census, costs);
  const legend = KINDS.flatMap(({ label }, kind) => {
    const size = census.root.kinds[kind] ?? 0;
    return size === 0
      ? []
      : `<li class="k${kind}">${label} <span class="size">${prettyBytes(size)}</span></li>`;
  });
  const decoded = hasContainers ? ' Files in containers count at their uncompressed size.' : '';
  const selecting = costs === undefined ? '' : ' Select an asset to see how it gets into the package.';
  return `<section id="space"><h2>What takes the space</h2>
<ul class="legend">${legend.join('')}</ul>
<nav id="trail" aria-label="Open folder"></nav>
<noscript>The treemap needs JavaScript.</noscript>
<div class="panes"><div id="map" role="group" aria-label="Treemap"></div><div id="list" role="group" aria-label="Items by size"></div></div>
<p id="detail" aria-live="polite"></p>
<div id="chain" aria-live="polite" hidden></div>
<p class="hint soft">Click or Enter opens a folder, the arrow keys move, Escape goes back.${selecting}${decoded}</p>
</section>
<script id="data" type="application/json">${data}</script>
<script type="module">${SCRIPT}</script>`;
}

/** Folds more files together for as long as their names and chains make the page too large. */
function dataThatFits(
  census: Census,
  costs: PageCosts | undefined,
): { data: string; hasContainers: boolean } {
  for (let most = MOST_TILES; ; most >>= 1) {
    const layout = layOut(buildTree(census, most), costs?.chainTo);
    const data = JSON.stringify(layout).replaceAll('<', '\\u003c');
    if (Buffer.byteLength(data) <= MOST_DATA_BYTES)
      return { data, hasContainers: layout.containers.length > 0 };
  }
}
