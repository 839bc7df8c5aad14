import { entries } from './entry.js';

/** Building and running CARLA in a container. */
export const DOCKER = entries([
  {
    cause: null,
    known: true,
    summary: 'carla-prerequisites is an image that you build yourself, and it has not been built here.',
    fix: 'No registry login is needed. Set EPIC_USER and EPIC_PASS to your GitHub name and token, and in Util/Docker run "docker build --build-arg EPIC_USER --build-arg EPIC_PASS -t carla-prerequisites -f Prerequisites.Dockerfile .".',
    signs: [/carla-prerequisites/],
    when: (_, message) => /access denied|is denied|failed to resolve|did not resolve/.test(message),
  },
  {
    cause: 'gpu-failure',
    summary: 'Docker cannot give the container a GPU.',
    fix: 'Install NVIDIA’s driver and the NVIDIA Container Toolkit on the host, and restart Docker.',
    signs: [/could not select device driver .*gpu|nvidia-container-cli: .*error|runtime name: nvidia/],
  },
  {
    cause: null,
    known: true,
    summary: 'Docker is not running, or this user may not use it.',
    fix: 'Start Docker, and on Linux add the user to the "docker" group. "docker info" tells when it works.',
    signs: [/connect to the Docker daemon/],
  },
]);
