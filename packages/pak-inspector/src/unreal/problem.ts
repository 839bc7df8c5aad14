/** Something wrong with a container. A `suspect` one may still be sound. */
export interface Problem {
  severity: 'damaged' | 'suspect';
  /** Continues "NAME: ". */
  message: string;
  fix?: string;
}
