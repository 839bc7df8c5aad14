import { byLine, byStage, entries } from './entry.js';

const MAP_NOT_FOUND = /\bmap (?:'[^']{1,200}' )?not found/i;

/** Importing a package and running it. */
export const RUNTIME = entries([
  {
    cause: 'archive-truncated',
    summary: 'An archive ends early: its download or copy was interrupted.',
    fix: 'Delete it and what was extracted from it, fetch it again, and check it before you extract it ("carla-package help inspect" shows how).',
    signs: [
      /(?:gzip|pigz|zcat|xz|bzip2|tar)\b.{0,400}: unexpected end of (?:file|input)/i,
      /Unexpected EOF in archive|Unexpected end of (?:archive|data)|Truncated (?:input file|tar archive)/i,
      /End-of-central-directory signature not found|Compressed file ended before/,
      /Unerwartetes Dateiende im Archiv|Fin (?:prématurée|de fichier inattendue) .{0,20}l.archive|EOF inesperado en|归档文件中异常的/,
    ],
  },
  {
    cause: 'import-conflict',
    summary: 'This version of tar cannot extract over existing folders with --keep-newer-files.',
    fix: 'Install the package with our import command instead of ImportAssets.sh ("carla-package help import" shows how).',
    signs: [/Unexpected inconsistency when making directory/],
  },
  {
    cause: 'corrupt-cooked-asset',
    summary: 'A file of the release is damaged, was never cooked, or comes from another version.',
    fix: '"carla-package inspect --depth full" names it. Extract the release again into an empty folder. Never copy an editor’s files into it: package them with the same version, and import that.',
    signs: [
      /Serial size mismatch|Corrupt data found, please verify|Bad name index|Bad export index|Bad import index/i,
      /contains EditorOnly data which is not supported|Corrupt pak (?:file|index)|Pak file .{1,300} is corrupt/i,
    ],
  },
  {
    cause: null,
    known: true,
    summary: 'The engine’s own content is incomplete: it has no language (ICU) data.',
    fix: byStage({
      build: 'Run the setup script in the engine’s folder again, which downloads that content.',
      server:
        'Extract the whole release again. If it still fails, run the setup script in the engine’s folder again, and package anew.',
    }),
    signs: [/ICU data directory was not discovered/],
  },
  {
    cause: null,
    known: true,
    summary:
      'The global shader cache is missing: an uncooked binary was started, or the package lost its engine files.',
    fix: 'Start the launcher of a packaged release, not a binary in the checkout. If you did, extract the whole release again; "carla-package inspect" tells whether it is complete.',
    signs: [
      /global shader cache file .{0,400}is missing|^(?=.*GlobalShaderCache-).*is missing|built to load COOKED content/,
    ],
  },
  {
    cause: 'opendrive-missing',
    summary: 'The server found no OpenDRIVE file for the map, so the map has no roads.',
    fix: 'Put <Map>.xodr, named exactly like the map, in an OpenDrive folder beside the .umap, make sure that folder is staged, and package again.',
    signs: [
      /unable to parse the OpenDRIVE XML|failed to generate map|could not send the OpenDRIVE/i,
      /Failed to find OpenDrive file|No OpenDrive file found/i,
    ],
  },
  {
    cause: 'map-not-in-cook-list',
    summary: 'The package that was built does not hold the map.',
    fix: byLine({
      ue4: 'Add the map to MapsToCook in DefaultGame.ini, stage its OpenDrive folder and package again.',
      ue5: 'Add the map to the cook scope ("carla-package help scope" shows how), stage its OpenDrive folder and package again.',
    }),
    signs: [MAP_NOT_FOUND],
    when: ({ building }, message) => building && message.startsWith('RuntimeError'),
  },
  {
    cause: 'package-not-imported',
    summary: 'The server does not hold the map: its package was never imported, or the map was never cooked.',
    fix: 'Install the map’s package ("carla-package help import" shows how). "carla-package inspect" lists the maps that a release holds.',
    signs: [MAP_NOT_FOUND],
    when: ({ building }) => !building,
  },
  {
    cause: 'port-in-use',
    summary: 'One of the server’s three ports is taken.',
    fix: 'Stop the other server, or choose a port that is free together with the next two (as with "carla-package run --port 3000").',
    signs: [/bind: Address already in use|bind: Only one usage of each socket address/],
  },
  {
    cause: 'stdin-closed',
    summary: 'The server was started in the background with a standard input that it cannot use.',
    fix: 'Start it with "carla-package run", or redirect its input from /dev/null.',
    signs: [/close: Bad file descriptor/],
  },
]);
