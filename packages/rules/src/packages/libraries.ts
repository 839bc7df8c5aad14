/** The native ROS 2 library, which a UE5 server links to if, and only if, it was built with ROS 2. */
export const ROS2_LIBRARY = 'libcarla-ros2-native.so';

// With the matching module on, CARLA's plug-in adds these. CUDA's and libomp are the system's.
const BUNDLED = /^lib(?:Chrono\w*|torch\w*|c10\w*|caffe2_nvrtc|shm|carla-ros2-native)\.so(?:\.|$)/;

/** Whether a shared library is one that CARLA ships, so that no system can be expected to have it. */
export function isBundledLibrary(name: string): boolean {
  return BUNDLED.test(name);
}
