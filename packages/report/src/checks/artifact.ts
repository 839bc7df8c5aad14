import type { CheckTable } from './check.js';

/** Checks made on a build and its package. */
export const ARTIFACT_CHECKS = {
  build: {
    meaning: 'The log shows a failure. `build` does not let you ignore it',
    fix: 'That of the diagnosis',
  },
  artifact: {
    meaning: 'CARLA exited 0, but this run did not write the file',
    fix: 'Read the log; build with `--clean`',
  },
  archive: {
    meaning: 'It is cut short, has a wrong checksum, or a member would land outside',
    fix: 'Copy or build it again',
  },
  'release-size': { meaning: '_A release under 500 MiB has no content_', fix: 'Download the content' },
  launcher: {
    meaning:
      'It is absent, damaged or not executable, or has CRLF line ends; _it names no server or drops its arguments_',
    fix: 'Build again; extract with modes',
  },
  'server-binary': {
    meaning:
      'It is absent, damaged, or for another processor or system; _it is a script, or is not executable, which the launcher repairs_',
    fix: 'Find the error in the log',
  },
  'version-file': {
    meaning: '_Without `VERSION` and its commits, nobody can tell what was built_',
    fix: 'Build from git clones',
  },
  wheel: {
    meaning: '_The Python client is absent, or of another version or platform_',
    fix: 'Build the wheel; remove old ones',
  },
  'container-integrity': {
    meaning: "A container is incomplete or damaged, or a `.ucas` is another build's",
    fix: 'Delete the folder and build again',
  },
  'container-times': {
    meaning: 'The containers are over 600 s apart; _only warns once their structure has passed_',
    fix: 'Inspect at the default depth',
  },
  maps: {
    meaning: 'No map is cooked, or one that was asked for is absent; _a declared sub-level is_',
    fix: 'Correct the scope or the definition',
  },
  'sub-levels': {
    meaning:
      'A playable map streams a level or tile that neither the package nor its base has; _for an add-on with no base, or where only the header suggests so_',
    fix: 'Cook the level with its map',
  },
  props: {
    meaning: 'A declared prop was not cooked, or is no static mesh',
    fix: 'Correct its path; avoid `light` and `sign`',
  },
  'map-roads': {
    meaning: 'A playable map has no `.xodr`, or one that CARLA cannot load; _one that it loads wrongly_',
    fix: 'Put a sound one in `OpenDrive/` beside the map',
  },
  'map-navigation': {
    meaning: '_Without a sound `Nav` mesh that has sidewalks, pedestrians cannot walk_',
    fix: 'Build it with RecastBuilder, and stage it',
  },
  'map-traffic': {
    meaning:
      '_Without `TM` data, Traffic Manager starts slowly. Data that is damaged, or made for other roads, can crash it_',
    fix: 'Generate it, and stage it',
  },
  'opendrive-host': {
    meaning: '_`generate_opendrive_world()` needs `OpenDriveMap`_',
    fix: 'Add it to the scope',
  },
  'post-process': {
    meaning: 'UE5: without the profiles, scenes can render black; _Town_C lacks its own, before 1.0_',
    fix: '`scope --fix`',
  },
  leftovers: { meaning: '_The package holds files of an earlier build_', fix: '`--clean`' },
  'project-store': {
    meaning: 'With a `ue.projectstore`, the server tries to stream its content',
    fix: 'Delete the file',
  },
  'content-pack': {
    meaning: "A pack's files do not match its manifest, or its catalogue names a class that was not cooked",
    fix: 'Download or build it again',
  },
  imports: {
    meaning:
      "A playable map or declared prop needs an absent `/Game` asset, or a content pack's base lacks an import; _any other absent import_",
    fix: 'Cook the absent asset, or cook the add-on against that base',
  },
  'base-package': {
    meaning:
      'An add-on is for another engine, platform or release; _where only its name or its Vulkan shaders suggest so_',
    fix: 'Use the matching add-on',
  },
  receipt: {
    meaning:
      "The package is partly another build's, or its build failed a check; _the receipt is another build's_",
    fix: 'Build or copy it again',
  },
  assets: {
    meaning:
      'A cooked asset is damaged, lacks its other half, is from another engine, or is not cooked at all; _its `.ubulk` is absent or cut_',
    fix: 'Cook it again',
  },
  'boot-files': {
    meaning:
      'A release lacks its default map, its game mode or a sound copy of an engine file that it needs to start, or its content is for another platform',
    fix: 'Build again',
  },
  libraries: {
    meaning:
      'A shared library that CARLA should ship is absent or damaged; _`run` does not find one on this system_',
    fix: 'Build again',
  },
  depth: {
    meaning: 'The depth was not reached, which leaves the verdict `unproven`',
    fix: 'Give the key or the decoder',
  },
  checksum: {
    meaning:
      'The `.sha256` beside the archive or folder does not match it; _an ini file or the launcher was changed_',
    fix: 'Copy it again',
  },
  expectation: {
    meaning: 'An `--expect-…` flag does not hold',
    fix: 'Use the package that was meant',
  },
  'report-file': {
    meaning: '_The HTML report could not be written_',
    fix: 'Name a file that can be written',
  },
  'unfinished-import': {
    meaning: 'An import or a removal was interrupted',
    fix: 'Run `import` or `remove` again',
  },
} satisfies CheckTable;
