export { explain, type ExplainOptions } from './explain.js';
export { createLogFollower, type LogFacts, type LogFollower } from './follow/follower.js';
