import { byPlatform, entries, joined, worded, type RunFacts, type Wording } from './entry.js';

/** Words that show that a message is about video memory, not RAM. */
export const OF_THE_GPU = /vulkan|VK_ERROR|video memory|device memory|\bGPU\b|CUDA|D3D|DXGI/i;

const FIND_THE_GPU = byPlatform({
  linux: 'Check that nvidia-smi and vulkaninfo show the GPU and its Vulkan driver, in a container too.',
  windows: 'Check that dxdiag shows the GPU and its driver.',
});

export const CHECK_THE_GPU = joined(
  FIND_THE_GPU,
  'If the server runs with the argument -nullrhi, the package is not at fault.',
);

// A server that came up and never crashed has survived whatever its driver reported.
const wasFatal = ({ serving, crashed }: RunFacts): boolean => crashed || !serving;

const fix = (advice: Wording): Wording =>
  joined(advice, (facts) => worded(facts.building ? FIND_THE_GPU : CHECK_THE_GPU, facts));

const FREE_THE_GPU =
  'Close what else uses the GPU, start with -quality-level=Low, or pick another GPU, as with -graphicsadapter=1.';
const CHANGE_THE_DRIVER = 'Try another version of the driver, and -quality-level=Low.';

/** On Windows, Direct3D 11 is the first thing to try. */
const dx11First =
  (advice: string): Wording =>
  (facts) =>
    facts.platform === 'windows' ? `Start it with -dx11. If that does not help: ${advice}` : advice;

/** The GPU, its driver and the display. None of these is the package's fault. */
export const GRAPHICS = entries([
  {
    cause: 'gpu-failure',
    summary: 'The GPU ran out of its own memory, or the wrong GPU was chosen.',
    fix: fix(dx11First(FREE_THE_GPU)),
    signs: [
      /Out of (?:\w+ )?memory on Vulkan|Out of video memory|VK_ERROR_OUT_OF_DEVICE_MEMORY|Out of Local Memory/i,
      /(?:Vulkan|GPU|CUDA|D3D).{0,200}out of memory|Failed to allocate Device Memory|failed, VkResult=-2\b/i,
    ],
    holds: wasFatal,
  },
  {
    cause: 'gpu-failure',
    summary: 'The GPU stopped rendering, and the engine gave up waiting for it.',
    fix: fix('A driver, a container without the GPU or a remote desktop is the usual reason.'),
    signs: [/timed out waiting for Render(?:ing)? ?Thread|GPU has hung or crashed/i],
    holds: wasFatal,
  },
  {
    cause: 'gpu-failure',
    summary: 'No GPU with a working Vulkan or Direct3D driver was found.',
    fix: fix(
      byPlatform({
        linux:
          'Install the maker’s driver and libvulkan1. A container needs --gpus all and the graphics capability.',
        windows: 'Install the maker’s driver, and start it with -dx11.',
      }),
    ),
    signs: [
      /compatible Vulkan (?:driver|device)|No Vulkan driver|Vulkan failed to select|VK_ERROR_INCOMPATIBLE_DRIVER/i,
      /to create (?:an? )?(?:Vulkan)|to initialize (?:Vulkan)|all required Vulkan entry|Vulkan Driver is required/i,
      /Vulkan device (?:could not be created|not available)|D3D1[12]-compatible GPU|DirectX 12 is not supported/i,
    ],
    holds: wasFatal,
  },
  {
    cause: 'gpu-failure',
    understated: true,
    summary: 'Vulkan found only a software renderer, on which the engine crashed.',
    fix: fix('Install the driver of the GPU. A container needs --gpus all and the graphics capability.'),
    signs: [/lavapipe is not a conformant/i],
    holds: ({ crashed, building }) => crashed && !building,
  },
  {
    cause: 'gpu-failure',
    summary: 'The engine could not draw on the display.',
    fix: fix('Without a desktop of its own, start it with -RenderOffScreen.'),
    signs: [
      /X Error of failed request|fatal IO error \d+ .{1,60} on X server|Could not initialize SDL|InitSDL\(\) failed/,
    ],
    holds: wasFatal,
  },
  {
    cause: 'gpu-failure',
    summary: 'The GPU or its driver failed.',
    fix: fix(dx11First(CHANGE_THE_DRIVER)),
    signs: [
      /failed, VkResult=-|VK_ERROR_DEVICE_LOST|D3D device being lost|DXGI_ERROR_DEVICE_|GPU Crashed or D3D/,
    ],
    holds: wasFatal,
  },
  {
    cause: 'gpu-failure',
    frames: true,
    summary: 'The crash is inside the graphics layer or the driver.',
    fix: fix(dx11First(CHANGE_THE_DRIVER)),
    signs: [/^(?=.*(?:Vulkan|libnvidia-|nvwgf2um|nvoglv|D3D1[12]RHI|amdvlk)).*0x0000/i],
    when: ({ crashed }) => crashed,
  },
]);
