export { renderBuildHtml } from './build.js';
export { renderDiffHtml } from './diff.js';
export { renderHtml } from './inspect.js';
export type { PageCosts } from './page/costs.js';
