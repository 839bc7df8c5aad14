import { CANVAS } from '../treemap/layout.js';

/** Draws the treemap in the browser. Names reach the page only as `textContent` and attribute values. */
export const SCRIPT = String.raw`
const byId = (id) => document.getElementById(id);
const { root, containers, assets } = JSON.parse(byId('data').textContent);
const [map, list, trail, detail, chain] = ['map', 'list', 'trail', 'detail', 'chain'].map(byId);
const path = [root];
const buttonsOf = new Map();

function add(parent, tag, className, text) {
  const element = parent.appendChild(document.createElement(tag));
  element.className = className;
  if (text !== undefined) element.textContent = text;
  return element;
}

function addBox(tag, className, tile, [left, top, width, height]) {
  const element = add(map, tag, className + ' k' + tile.k);
  const across = (value) => (value / ${CANVAS.width}) * 100 + '%';
  const down = (value) => (value / ${CANVAS.height}) * 100 + '%';
  Object.assign(element.style, { left: across(left), top: down(top), width: across(width), height: down(height) });
  if (width > 48 && height > 19) {
    const label = add(element, 'span', 'label');
    add(label, 'span', 'name', tile.n);
    if (width > 70 + 7 * Math.min(tile.n.length, 24)) add(label, 'span', 'size', tile.s);
  }
  return element;
}

function describe(tiles) {
  const tile = tiles.at(-1);
  const name = tiles.filter((part) => part.n && (!part.g || part === tile)).map((part) => part.n).join('/');
  const files = tile.c && tile.f.toLocaleString('en') + (tile.f === 1 ? ' file' : ' files');
  const container = tile.i !== undefined && 'in ' + containers[tile.i];
  return [name || 'All files', tile.s, files, container].filter(Boolean).join(' · ');
}

function select(tile) {
  for (const [other, buttons] of buttonsOf) {
    for (const button of buttons) button.classList.toggle('selected', other === tile && !tile.c);
  }
  chain.replaceChildren();
  chain.hidden = !tile?.a;
  if (chain.hidden) return;
  add(chain, 'h3', '', 'How ' + tile.n + ' gets here');
  if (tile.a.length === 0) return add(chain, 'p', 'soft', 'No reference found from a map or another root.');
  const steps = add(chain, 'ol', '');
  for (const step of tile.a) {
    if (step < 0) add(steps, 'li', 'soft', (-step).toLocaleString('en') + ' more steps');
    else add(steps, 'li', '', assets[step]);
  }
}

function connect(element, tiles) {
  const tile = tiles.at(-1);
  const folders = tiles.filter((part) => part.c);
  const tell = () => (detail.textContent = describe([...path, ...tiles]));
  const choose = () => {
    tell();
    select(tile);
  };
  element.onpointerenter = tell;
  element.onfocus = choose;
  element.onclick = () => (folders.length > 0 ? show(path.push(...folders), element, tile) : choose());
}

function show(depth, origin, wanted = path[depth]) {
  const inList = list.contains(origin);
  path.length = depth;
  for (const part of [map, list, trail]) part.replaceChildren();
  buttonsOf.clear();
  select();
  path.forEach((tile, index) => {
    const step = add(trail, 'button', '', tile.n || 'All files');
    step.disabled = index === depth - 1;
    step.onclick = () => show(index + 1, step);
  });
  const boxes = new Map();
  let current;
  for (const tile of path.at(-1).c) {
    const row = add(list, 'button', 'row k' + tile.k + (tile.c ? ' folder' : ''));
    row.style.setProperty('--share', tile.p + '%');
    add(row, 'span', 'name', tile.n);
    add(row, 'span', 'size', tile.s);
    const box = tile.b && addBox('button', tile.c ? 'tile folder' : 'tile', tile, tile.b);
    boxes.set(tile, box);
    box?.setAttribute('aria-label', describe([tile]));
    buttonsOf.set(tile, box ? [row, box] : [row]);
    for (const button of buttonsOf.get(tile)) {
      button.tabIndex = -1;
      connect(button, [tile]);
    }
    if (tile === wanted || !current) current = inList ? row : (box ?? row);
  }
  for (const [box, route] of path.at(-1).v) {
    let inner = path.at(-1);
    const tiles = route.map((index) => (inner = inner.c[index]));
    boxes.get(tiles.at(-2))?.classList.add('open');
    boxes.set(inner, addBox('div', 'preview', inner, box));
    boxes.get(inner).setAttribute('aria-hidden', 'true');
    connect(boxes.get(inner), tiles);
  }
  for (const part of [map, list]) {
    const stop = part.contains(current) ? current : part.querySelector('button');
    if (stop) stop.tabIndex = 0;
  }
  list.scrollTop = 0;
  if (origin) current?.focus({ preventScroll: !inList });
  detail.textContent = describe(path);
}

byId('space').onkeydown = (event) => {
  const part = [map, list].find((candidate) => candidate.contains(event.target));
  const buttons = [...(part?.querySelectorAll('button') ?? [])];
  const at = buttons.indexOf(event.target);
  const moves = { ArrowRight: at + 1, ArrowDown: at + 1, ArrowLeft: at - 1, ArrowUp: at - 1, Home: 0, End: buttons.length - 1 };
  const next = buttons[moves[event.key]];
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if ((event.key === 'Escape' || event.key === 'Backspace') && path.length > 1) show(path.length - 1, event.target);
  else if (next) {
    event.target.tabIndex = -1;
    next.tabIndex = 0;
    next.focus();
  } else return;
  event.preventDefault();
};

show(1, null);
`;
