import type { CheckTables, IdsOf } from '@carla/report';

/** The checks that this library owns. */
export const CHECKS = {
  artifact: {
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
  },
  diff: {
    differences: {
      meaning: '_`diff` found some_, which fails under `--strict`',
      fix: 'None, if they are expected',
    },
    losses: {
      meaning:
        '_`diff`: the newer package lacks a map, roads, navigation, a prop, a wheel or ROS 2 that the older had_, which fails under `--fail-on-loss`',
      fix: 'Restore it, or excuse it with `--ignore losses:NAME`',
    },
    growth: {
      meaning: '`diff`: the package grew by more than `--max-growth`',
      fix: 'Find the cause with `size` and `why`',
    },
  },
  addOn: {
    'import-platform': {
      meaning:
        'Content cooked for another platform crashes the server; _where only its Vulkan shaders suggest so_',
      fix: 'Cook on the target platform',
    },
    'import-tag': {
      meaning: '_The package and the release are of different versions_',
      fix: 'Build both from one commit',
    },
    'import-conflict': {
      meaning:
        "Another add-on has the same map, a pack has a map of the release, another version of the pack is installed, or the server would use the base's roads in place of a pack's; _the same for its `Nav` or `TM` data_",
      fix: '`remove` the other; `--force` for a new version; rename a map whose files the base has',
    },
  },
} satisfies CheckTables;

declare module '@carla/report' {
  interface KnownChecks extends IdsOf<typeof CHECKS> {}
}
