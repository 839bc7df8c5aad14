import { basename } from 'node:path';
import { counted, suggest } from '@carla/kit';
import { PROP_SIZES, type DescribedProp } from '@carla/package-json-schema';
import { about, type Finding, type ImportPackage, type ImportProp } from '@carla/report';
import { isKnownTag, isPlainName, PROP_TAGS } from '@carla/rules';
import { checkSkippedMeshes, readFbxSource, type FbxSource } from './fbx-source.js';
import { findingsOn } from './findings.js';
import { findNamedFile } from './named-file.js';
import type { SurveyOptions } from './options.js';
import { stemOf } from './scan.js';

/** Reads the FBX of one prop, and judges whether the definition that CARLA writes would lead to a static mesh. */
export async function surveyProp(
  { name, source, tag, size }: DescribedProp,
  parent: Pick<ImportPackage, 'name' | 'file'>,
  { carla, signal }: SurveyOptions,
): Promise<{ prop: ImportProp; findings: Finding[] }> {
  const { path, absence } = findNamedFile(parent.file, 'source', source);
  const [asset = ''] = basename(path).split('.');
  const prop = {
    name,
    packagePath: `/Game/${parent.name}/Static/${tag}/${name}/${asset}`,
    source: path,
    tag,
    size,
  };
  const { warn } = findingsOn(parent.file);
  const findings = absence ? [absence] : checkMesh(await readFbxSource(path, true, signal), asset);
  if (!isPlainName(name) || name.includes('.'))
    findings.push(
      warn(
        `the editor may refuse a folder that is called ${JSON.stringify(name)} like this prop`,
        'Use letters, digits, "_" and "-" only.',
      ),
    );
  if (!isKnownTag(tag, carla?.version))
    findings.push(
      warn(
        `CARLA does not know the tag ${JSON.stringify(tag)}, so ${name} would have no semantic label`,
        suggest(tag, PROP_TAGS, `Use one of ${PROP_TAGS.join(', ')}.`),
      ),
    );
  if (!PROP_SIZES.some((known) => known === size.toLowerCase()))
    findings.push(
      warn(`${JSON.stringify(size)} is not a prop size`, `Set "size" to one of ${PROP_SIZES.join(', ')}.`),
    );
  return { prop, findings: findings.map((finding) => about(name, finding)) };
}

function checkMesh(fbx: FbxSource, asset: string): Finding[] {
  const { warn } = findingsOn(fbx.path);
  const findings = [...fbx.findings, ...checkSkippedMeshes(fbx)];
  if (fbx.isRigged)
    findings.push(
      warn(
        'it is rigged, and CARLA cannot spawn a skeletal mesh as a prop',
        'Export it without its skeleton.',
      ),
    );
  if (fbx.meshes.length > 1)
    findings.push(
      warn(
        `its ${counted(fbx.meshes.length, 'mesh', 'meshes')} become separate assets, and none may be called ${asset} as the prop needs`,
        'Join them into one mesh.',
      ),
    );
  if (asset !== stemOf(fbx.path))
    findings.push(
      warn(
        `CARLA cuts its name at the first dot, and would look for a mesh called ${asset}`,
        'Rename it so that its only dot stands before "fbx".',
      ),
    );
  return findings;
}
