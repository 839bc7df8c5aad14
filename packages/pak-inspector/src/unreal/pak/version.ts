/** Versions of the `.pak` format, named for what each brought. */
export const PakVersion = {
  NoTimestamps: 2,
  Compression: 3,
  IndexEncryption: 4,
  MethodNames: 8,
  FrozenIndex: 9,
  PathHashIndex: 10,
  Utf8Names: 12,
  FlatDirectoryIndex: 13,
  CounterMode: 15,
  Newest: 15,
} as const;
