// For the other @carla packages only: nothing here is kept from one release to the next.
export { ue4Cook, type Ue4CookOptions } from './build/cook-roots.js';
