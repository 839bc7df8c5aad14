/** What packaging compiles into the server. */
export interface ServerSettings {
  line: 'ue4' | 'ue5';
  stateFolder: string;
  version: string;
  /** A package path. */
  bootMap: string;
  /** False where the server lists no maps and loads only those directly in `/Game/Carla/Maps`. */
  findsMaps: boolean;
}
