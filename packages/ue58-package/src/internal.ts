// For the other @carla packages only: nothing here is kept from one release to the next.
export { ue58Cook } from './scope/cook.js';
