// The public API of @carla/package-cli. Generated: see docs/releasing.md.

declare module '@carla/package-cli' {}
