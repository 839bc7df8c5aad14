/** Checks made when a packaged server is booted. */
export const SERVER_CHECK_IDS = ['ports', 'server-boot', 'python-client', 'map-load', 'server-stop'] as const;
