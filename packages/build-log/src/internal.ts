// For the other @carla packages only: nothing here is kept from one release to the next.
export { diagnoseServer } from './diagnose-server.js';
export { howToGetLibrary } from './catalogue/libraries.js';
