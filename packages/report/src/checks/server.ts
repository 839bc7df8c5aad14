import type { CheckTable } from './check.js';

/** Checks made when a packaged server is booted. */
export const SERVER_CHECKS = {
  ports: { meaning: 'The server needs three ports, and crashes without them', fix: '`--port`' },
  'server-boot': {
    meaning: 'The server ended, or did not open its port in time',
    fix: 'Read its last output; `--timeout`',
  },
  'python-client': { meaning: '`--map` needs the `carla` module', fix: 'Install the bundled wheel' },
  'map-load': { meaning: 'The client reported an error or another map', fix: '`inspect` the package' },
  'server-stop': {
    meaning: 'The server ended with an error; _it had to be killed_',
    fix: 'Read its last output',
  },
} satisfies CheckTable;
