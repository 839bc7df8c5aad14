export { howToGetLibrary } from './catalogue/libraries.js';
export { diagnoseServer } from './diagnose-server.js';
export { explain, type ExplainOptions } from './explain.js';
export { createLogFollower, type LogFacts, type LogFollower } from './follow/follower.js';
export { CHECKS } from './check-ids.js';
export { CAUSES } from './causes.js';
