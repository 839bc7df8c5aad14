/** Whether a package path lies in the previous content, which CARLA's `Update.sh` leaves beside the new one. */
export function isInContentBackup(path: string): boolean {
  return /^\/Game\/Carla_\d{14}\//.test(path);
}

/** Whether a package lies where a UE5 build tree puts it, in a folder called `Package`. */
export function isInBuildTree(path: string): boolean {
  return /[\\/]Package[\\/][^\\/]+$/.test(path);
}
