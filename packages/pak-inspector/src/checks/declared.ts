import { counted } from '@carla/kit';
import { about, fail, option, PackagingError, pass, skip, type Finding } from '@carla/report';
import { PROP_CLASS_FIX } from '@carla/rules';
import type { DeclaredAsset } from '../carla/dependencies/declared.js';
import type { Dependencies } from '../carla/dependencies/gather.js';
import { nameOf } from '../io/paths.js';
import { notKnownOfFiles } from './not-known.js';
import { notRead, unlessUnread } from './unread.js';

const PROP_FIX =
  'Check its path in the definition ("carla-package help lint" shows how). CARLA also skips a mesh if its name, or that of a material, contains "light" or "sign".';
const CATALOGUE_FIX =
  'Correct the path in the catalogue, or add the asset to the pack, and build the pack again.';

/** Checks that each declared prop is cooked and is a static mesh. */
export function checkProps(dependencies: Dependencies): Finding[] {
  const props = dependencies.declared.assets.filter(
    ({ kind, place }) => kind === 'prop' && place !== 'unknown',
  );
  const classOf = ({ file }: DeclaredAsset): boolean | PackagingError | undefined =>
    file && dependencies.isStaticMesh.get(file);
  const failure = ({ path, packagePath, file }: DeclaredAsset, problem: string, fix: string): Finding =>
    about(nameOf(packagePath), fail('props', `The prop ${path} ${problem}`, fix, file?.path));
  const absent = props.filter(({ place }) => place === 'nowhere');
  const unread = [...dependencies.isStaticMesh].flatMap(([file, error]) =>
    error instanceof PackagingError ? { file, error } : [],
  );
  const findings = [
    ...unlessUnread(
      dependencies,
      'props',
      absent.map((prop) => failure(prop, 'is not cooked', PROP_FIX)),
    ),
    ...props
      .filter((prop) => classOf(prop) === false)
      .map((prop) => failure(prop, 'is no static mesh', PROP_CLASS_FIX)),
    ...notKnownOfFiles('props', 'The class of', unread),
  ];
  if (findings.length > 0 || props.length === 0) return findings;
  return [pass('props', `${counted(props.length, 'declared prop is', 'declared props are')} cooked`)];
}

/** Checks that the vehicles, walkers and blueprints in the catalogues of content packs are cooked. */
export function checkCatalogues(dependencies: Dependencies): Finding[] {
  const ID = 'content-pack';
  const { assets, unread } = dependencies.declared;
  const actors = assets.filter(({ kind }) => kind !== 'prop');
  const absences = actors
    .filter(({ place }) => place === 'nowhere')
    .map(({ kind, path, packagePath, catalogue = '' }) => {
      const message = `${nameOf(catalogue)} names the ${kind} ${path}, which is not cooked`;
      return about(nameOf(packagePath), fail(ID, message, CATALOGUE_FIX, catalogue));
    });
  const open = actors.filter(({ place }) => place === 'unknown').length;
  const reason = `Its catalogues take ${counted(open, 'class', 'classes')} from its base, which only ${option('base')} can check`;
  const findings = [
    ...unread.map(({ file: { path }, error }) => notRead(ID, `The catalogue ${nameOf(path)}`, error, path)),
    ...unlessUnread(dependencies, ID, absences),
    ...(open > 0 ? [skip(ID, reason)] : []),
  ];
  if (findings.length > 0 || actors.length === 0) return findings;
  return [
    pass(
      ID,
      `${counted(actors.length, 'class', 'classes')} in the catalogues of packs ${actors.length > 1 ? 'are' : 'is'} cooked`,
    ),
  ];
}
