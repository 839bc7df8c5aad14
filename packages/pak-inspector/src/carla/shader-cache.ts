import type { Platform } from '@carla/rules';

export const SHADER_CACHE = /(?:^|\/)Engine\/GlobalShaderCache-[^/]+\.bin$/i;

// A Windows cook may hold Vulkan shaders too, but its server starts with Direct3D.
const FORMATS: Record<Platform, RegExp> = { Linux: /VULKAN|GLSL/i, Windows: /D3D/i };

/** Whether a path is that of a global shader cache which a server of this platform starts with. */
export function isShaderCacheFor(platform: Platform, path: string): boolean {
  return SHADER_CACHE.test(path) && FORMATS[platform].test(path);
}
