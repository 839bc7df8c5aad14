import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { assertBuildOptions, planBasics, type PreparedBuild } from '@carla/build-runner';
import { checkReferences, noteUnshippedMaps } from '@carla/cook';
import { isFolder } from '@carla/kit';
import { option, withTypedErrors, type PlannedArtifact } from '@carla/report';
import { PLATFORMS } from '@carla/rules';
import { checkOldPackage } from '../checks/old-package.js';
import { scopeNotes } from '../checks/scope.js';
import { COMPRESSION_PAUSED, NO_COMPRESSION, wasLeftPaused } from '../configure/changes.js';
import { confirmConfiguration } from '../configure/confirm.js';
import { planConfiguration } from '../configure/plan.js';
import { gatherFacts, reread, type Facts } from '../facts/gather.js';
import { assertConfigureOptions, type Ue58BuildOptions } from '../options.js';
import { cookOf, shippedMaps } from '../scope/cook.js';
import { effectiveScope } from '../scope/effective-scope.js';
import { chooseArchiver, compresses } from './archiving.js';
import { packageFolder, planArtifact, writtenFolder } from './artifact.js';
import { baseReleaseOf, effectiveOptions, readEffects } from './effects.js';
import { KeptFolder } from './keep-folder.js';
import { KeptMetadata } from './keep-metadata.js';
import { preflight } from './preflight.js';
import { replacedFolders } from './replaced.js';
import { toRequest } from './request.js';
import { planSteps } from './steps.js';

/** Checks a UE 5.8 checkout and plans its package target, for `checkBuild` or `runBuild`. Changes nothing. */
export function prepareUe58Build(root: string, options: Ue58BuildOptions): Promise<PreparedBuild> {
  return withTypedErrors(options.signal, () => prepare(root, options));
}

async function prepare(root: string, options: Ue58BuildOptions): Promise<PreparedBuild> {
  assertBuildOptions(options);
  assertConfigureOptions(options);
  const request = toRequest(options);
  const { config, clean, ending } = request;
  const facts = gatherFacts(root, options);
  const scope = effectiveScope(facts, options);
  const configuration = planConfiguration(facts, scope, options);
  const { valueOf } = configuration;
  const cook = cookOf(facts, scope);

  const written = packageFolder(facts, config);
  const carlaCompresses = compresses(valueOf(NO_COMPRESSION), facts.tree);
  const archiver = chooseArchiver(request, carlaCompresses);
  const pausesCompression = carlaCompresses && archiver !== 'carla';
  const release = baseReleaseOf(facts, valueOf);
  const metadata = release === undefined ? undefined : new KeptMetadata(dirname(written), release, request);
  const artifactAt = (folder: string, archived: boolean): PlannedArtifact =>
    planArtifact(folder, { ending, archived, releaseMetadata: metadata?.path }, facts, scope);

  const own = written + ending;
  const removed = clean
    ? [own, own + PLATFORMS[facts.platform].archiveEnding].filter((path) => existsSync(path))
    : [];
  const kept = ending === '' ? undefined : new KeptFolder(written, ending);
  const recordedOptions = {
    config,
    ...effectiveOptions(facts, valueOf),
    fastArchive: archiver === 'us',
    zip: archiver !== 'nobody',
    archiveSuffix: options.archiveSuffix ?? '',
    configureArgs: [...(options.configureArgs ?? [])],
    buildArgs: [...request.buildArgs],
  };

  return {
    checkout: { engine: 'ue5', root },
    findings: [
      ...(await preflight(facts, scope, configuration, options)),
      ...checkOldPackage(facts.checkout, isFolder(own) ? own : undefined, request),
    ],
    notes: [
      ...noteUnshippedMaps(
        facts.content,
        shippedMaps(cook),
        `Name those that you want in ${option('maps')}.`,
      ),
      ...notesOn(facts, archiver === 'nobody' && request.zip === undefined),
    ],
    forecasts: scopeNotes(facts, scope),
    plan: {
      config,
      ...planBasics(options),
      steps: planSteps(facts, configuration, request, { removed, pausesCompression }),
      outputFolder: dirname(written),
      artifacts: [artifactAt(written, archiver !== 'nobody')],
      fastArchive: archiver === 'us' ? { removeFolder: false } : null,
    },
    env: options.env,
    repositories: { carla: root, content: join(facts.content.folder, 'Carla'), engine: facts.engine?.path },
    recordedOptions,
    replaces: replacedFolders(written, facts.checkout, request),
    checkReferences: (task) => checkReferences(cook.source, [cook.roots], task),
    beforeCook: async () => {
      await metadata?.beforeCook();
      await kept?.beforeCook();
    },
    afterBuild: async () => {
      await metadata?.putBack();
      await kept?.putBack();
    },
    afterConfigure: () =>
      confirmConfiguration(reread(facts).tree, {
        ...configuration.wanted,
        ...(pausesCompression && COMPRESSION_PAUSED),
      }),
    afterCook: async () => {
      const folder = writtenFolder(facts, config);
      await metadata?.afterCook();
      await kept?.afterCook(folder);
      const left = reread(facts);
      // Left to the cache, the archive follows what a first configure made of it.
      const followsCache = !pausesCompression && archiver !== 'us';
      const archived = followsCache
        ? compresses(left.tree.cache?.get(NO_COMPRESSION), left.tree)
        : archiver === 'us';
      return {
        artifacts: [artifactAt(folder, archived)],
        ...(await readEffects(left, valueOf)),
      };
    },
  };
}

function notesOn({ tree, plugin }: Facts, unaskedLackOfArchive: boolean): string[] {
  const notes: string[] = [];
  if (unaskedLackOfArchive)
    notes.push(`${NO_COMPRESSION} is on, so no archive is due; ${option('fastArchive')} writes one.`);
  if (wasLeftPaused(tree.cache))
    notes.push(`An earlier build turned ${NO_COMPRESSION} on and did not finish; this one puts it back.`);
  if (plugin.foreignLinks.length > 0)
    notes.push(
      "The plugins' .def links lead into another build tree, with its options; they are written anew.",
    );
  return notes;
}
