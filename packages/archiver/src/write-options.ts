/** What the writer of each format is told. */
export interface WriteOptions {
  threads: number;
  /** Hears how many bytes of the members' files have been read. It throws to cancel. */
  onRead: (bytes: number) => void;
}
