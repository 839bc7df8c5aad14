import type { CheckTables, IdsOf } from '@carla/report';

/** The checks that this library owns. */
export const CHECKS = {
  server: {
    ports: { meaning: 'The server needs three ports, and crashes without them', fix: '`--port`' },
    'python-client': {
      meaning: 'The Python that `--python` or `PYTHON` names has no `carla` module',
      fix: 'Install the bundled wheel, or name no Python',
    },
    'content-packs': {
      meaning: 'An installed pack is not mounted; _it was only when asked_',
      fix: 'Build it against this release',
    },
    blueprints: {
      meaning: 'The blueprint library is empty, or lacks a declared prop',
      fix: '`inspect` the package',
    },
    'map-load': {
      meaning:
        'The map was refused, crashed or hung the server, gave way to another, or has no roads or spawn points; _under `--all-maps`, this version of CARLA cannot reach it_',
      fix: '`inspect` the package',
    },
    exec: { meaning: 'The command of `--exec` failed or did not end', fix: 'Read its last output' },
    'server-stop': {
      meaning: 'The server ended or hung after it had come up; _it had to be killed_',
      fix: 'Read its last output',
    },
  },
} satisfies CheckTables;

declare module '@carla/report' {
  interface KnownChecks extends IdsOf<typeof CHECKS> {}
}
