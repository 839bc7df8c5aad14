/** What can go wrong as a server loads a map: any map, or the one named after a colon. */
type LoadFault = 'server-crashes-on-load' | 'server-hangs-on-load' | 'server-falls-back' | 'no-spawn-points';

/** Something that goes wrong in a build or a server. The README says what each one does. */
export type Fault =
  | 'no-output'
  | 'server-not-staged'
  | 'cook-fails'
  | 'out-of-memory'
  | 'missing-map'
  | 'stale-ucas'
  | 'unknown-codec'
  | 'failed-compression'
  | 'truncated-archive'
  | 'wheel-fails'
  | 'copy-fails'
  | 'zip-skips-file'
  | 'editor-crashes'
  | 'hang'
  | 'hang-after-cook'
  | 'ignores-sigterm'
  | 'slow'
  | 'drops-ros2'
  | 'stale-ros2-plugin'
  | 'refuses-root'
  | 'no-profiles'
  | 'server-crashes'
  | 'server-never-listens'
  | 'server-never-ready'
  | 'server-hangs'
  | 'server-frozen'
  | 'server-crashes-late'
  | 'server-garbles'
  | 'no-blueprints'
  | `import-crashes:${string}`
  | `import-hangs:${string}`
  | `import-rejects:${string}`
  | LoadFault
  | `${LoadFault}:${string}`;
