import { CANVAS } from '../treemap/layout.js';

/** The page's one style sheet. It follows the system's light or dark setting. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f4f5f7; --card: #fff; --ink: #1b2230; --soft: #5b6576; --rule: #e0e3e9; --link: #2456c4;
  --pass: #17753f; --warn: #8f5b00; --fail: #c42b2b; --skip: #5b6576; --tint: 42%;
  --mono: ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0f1218; --card: #181d26; --ink: #e8ebf1; --soft: #9aa4b5; --rule: #2a313e; --link: #8ab0ff;
    --pass: #55cf8a; --warn: #eab549; --fail: #ff8078; --skip: #9aa4b5; --tint: 50%;
  }
}
.pass { --tone: var(--pass); } .warn { --tone: var(--warn); } .fail { --tone: var(--fail); } .skip { --tone: var(--skip); }
.k0 { --tone: #4682e8; } .k1 { --tone: #17a398; } .k2 { --tone: #e8952a; }
.k3 { --tone: #d9568b; } .k4 { --tone: #8f68e0; } .k5 { --tone: #8590a2; }

* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, 'Segoe UI', Roboto, 'Liberation Sans', sans-serif; }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px; max-width: 1180px; margin: auto; padding: 24px 20px; }
header, section { padding: 18px 22px; border: 1px solid var(--rule); border-radius: 12px; background: var(--card); overflow-wrap: anywhere; }
h1, h2, h3, p, ul, ol, dl, dd { margin: 0; padding: 0; }
h1 { font-size: 22px; line-height: 1.3; }
h2 { margin-bottom: 8px; font-size: 16px; }
h3 { font-size: 14px; }
ul, ol { list-style: none; }
code { font: 13px/1.6 var(--mono); }
button { padding: 0; border: 0; background: none; color: inherit; font: inherit; text-align: left; }
:focus-visible { outline: 2px solid var(--ink); outline-offset: -2px; }
.soft, dt, th, summary, .size { color: var(--soft); }

header { display: grid; grid-template-columns: auto 1fr; gap: 14px 16px; align-items: center; border-top: 4px solid var(--tone); }
.verdict { padding: 8px 16px; border-radius: 8px; background: var(--tone); color: var(--card); font-size: 18px; font-weight: 700; }
dl { display: flex; flex-wrap: wrap; grid-column: 1 / -1; gap: 8px 36px; }
dt, th { font-size: 12px; font-weight: 500; }
dd { font-weight: 600; }

.finding { display: grid; grid-template-columns: 84px 150px 1fr; gap: 4px 12px; align-items: baseline; padding: 9px 0; border-top: 1px solid var(--rule); }
.status { border-radius: 5px; background: color-mix(in srgb, var(--tone) 13%, transparent); color: var(--tone); font-size: 12px; font-weight: 700; line-height: 22px; text-align: center; }
.fix b { color: var(--link); }
summary { padding: 9px 0 4px; border-top: 1px solid var(--rule); cursor: pointer; }
.notes li { margin-left: 18px; list-style: disc; }

.scroll { overflow-x: auto; }
table { width: 100%; min-width: 560px; border-collapse: collapse; }
th, td { padding: 5px 12px 5px 0; text-align: left; }
td { border-top: 1px solid var(--rule); }
td:first-child, td[class] { color: var(--tone, inherit); font-weight: 600; }

.amount { font-variant-numeric: tabular-nums; text-align: right; white-space: nowrap; }
td.amount { font-weight: 400; }
.bars { width: 18%; min-width: 90px; }
.bars svg { display: block; width: 100%; height: 10px; }
.bars rect { fill: var(--tone, var(--link)); }
.bars .pale { opacity: 0.3; }
.wide { width: 100%; }
.plain td { font-weight: 400; }
.plain td:not(.wide), .plain th { white-space: nowrap; }
.scroll + .hint { margin-top: 8px; }

.legend { display: flex; flex-wrap: wrap; gap: 2px 18px; margin-bottom: 8px; font-size: 13px; }
.legend li::before { content: ''; display: inline-block; width: 10px; height: 10px; margin-right: 6px; border-radius: 3px; background: var(--tone); }
#trail { margin-bottom: 8px; font-weight: 600; }
#trail button:enabled { color: var(--link); cursor: pointer; }
#trail button:enabled::after { content: '›'; margin: 0 8px; color: var(--soft); }
.panes { display: grid; grid-template-columns: minmax(0, 1fr) 290px; gap: 14px; }
#map { position: relative; aspect-ratio: ${CANVAS.width} / ${CANVAS.height}; container-type: inline-size; }
#list { contain: size; overflow-y: auto; }
.tile, .preview { position: absolute; display: flex; align-items: flex-start; overflow: hidden; border-radius: 3px; background: color-mix(in srgb, var(--tone) var(--tint), var(--card)); }
.tile.open, .preview.open { background: color-mix(in srgb, var(--tone) 9%, var(--card)); box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--tone) 30%, transparent); font-weight: 600; }
.folder, .preview { cursor: zoom-in; }
.tile:hover, .preview:hover { box-shadow: inset 0 0 0 1px var(--ink); }
.label, .row { display: flex; justify-content: space-between; gap: 8px; width: 100%; white-space: nowrap; }
.label { padding: 0 0.7cqw; font-size: 1.55cqw; line-height: 2.9cqw; }
.label .size { color: inherit; font-weight: 400; opacity: 0.8; }
.name { overflow: hidden; text-overflow: ellipsis; }
.row { margin-bottom: 2px; padding: 3px 8px; border-left: 3px solid var(--tone); border-radius: 3px; font-size: 13px; font-variant-numeric: tabular-nums;
  background: linear-gradient(to right, color-mix(in srgb, var(--tone) 22%, transparent) var(--share), transparent 0); }
.row.folder .name { font-weight: 600; }
.row:hover { background-color: var(--page); }
#detail { min-height: 2.2em; padding-top: 8px; font: 13px/1.5 var(--mono); }
.tile.selected, .row.selected { box-shadow: inset 0 0 0 2px var(--ink); }
#chain { margin-bottom: 10px; padding: 10px 14px; border-radius: 8px; background: var(--page); }
#chain li { font: 13px/1.7 var(--mono); }
#chain li + li::before { content: '↳'; margin: 0 8px; color: var(--soft); }
.hint { font-size: 13px; }

@media (max-width: 760px) {
  main { padding: 10px; }
  .panes { grid-template-columns: minmax(0, 1fr); }
  #list { contain: none; max-height: 300px; }
  .finding { grid-template-columns: 84px 1fr; }
  .finding div { grid-column: 1 / -1; }
}
`;
