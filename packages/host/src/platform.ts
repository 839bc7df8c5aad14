/** The system that this process runs on. Every system but Windows is treated as Linux is. */
export const HOST_PLATFORM: 'Linux' | 'Windows' = process.platform === 'win32' ? 'Windows' : 'Linux';

export const IS_WINDOWS = HOST_PLATFORM === 'Windows';

/** Whether programs can be started, watched and stopped here. Other systems lack Linux's `/proc`. */
export const SUPERVISES_PROGRAMS = IS_WINDOWS || process.platform === 'linux';
