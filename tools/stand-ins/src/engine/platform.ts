/** What the engine calls things on the system that this program runs on. */
export const PLATFORM =
  process.platform === 'win32'
    ? {
        name: 'Windows',
        target: 'Win64',
        programEnding: '.exe',
        shaders: { ue4: 'PCD3D_SM5', ue5: 'PCD3D_SM6' },
      }
    : {
        name: 'Linux',
        target: 'Linux',
        programEnding: '',
        shaders: { ue4: 'SF_VULKAN_SM5', ue5: 'VULKAN_SM6' },
      };

export const IS_WINDOWS = PLATFORM.name === 'Windows';

/** The file name of a shared library. */
export function libraryName(name: string): string {
  return IS_WINDOWS ? `${name}.dll` : `lib${name}.so`;
}
