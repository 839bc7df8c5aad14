export const DEFINITIONS = /\.Package\.json$/;
export const PROP_PARAMETERS = /\/PropParameters\.json$/;

/** How the servers of the two engine lines differ. The product has its own record, which this one tests. */
export const HABITS = {
  ue4: {
    banner: '4.26.2-0+++UE4+Release-4.26 522 0',
    catalogs: DEFINITIONS,
    listsPaths: true,
    crashesOnSigterm: false,
  },
  ue5: { banner: '5.8.0-0+UE5 1018 0', catalogs: PROP_PARAMETERS, listsPaths: false, crashesOnSigterm: true },
} as const;

/** What packaging compiles into the server. */
export interface ServerSettings {
  line: keyof typeof HABITS;
  stateFolder: string;
  version: string;
  /** A package path. */
  bootMap: string;
  /** False where the server lists no maps and loads only those directly in `/Game/Carla/Maps`. */
  findsMaps: boolean;
}
