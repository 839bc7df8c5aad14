import { briefList, counted } from '@carla/kit';
import { about, fail, PackagingError, pass, unproven, type Finding } from '@carla/report';
import type { DeclaredProp } from '../release/declared-props.js';
import type { Server } from '../server/server.js';

/** @param props or why they could not be read */
export async function checkBlueprints(
  server: Server,
  props: readonly DeclaredProp[] | PackagingError,
): Promise<Finding[]> {
  const { value, failure } = await server.ask('blueprints', 'while listing its blueprints', (simulator) =>
    simulator.blueprintIds(),
  );
  return failure === undefined ? judgeBlueprints(value, props) : [failure];
}

export function judgeBlueprints(
  ids: readonly string[],
  props: readonly DeclaredProp[] | PackagingError,
): Finding[] {
  if (ids.length === 0) {
    const fix =
      "Check that the cook holds CARLA's game mode and its actor factories, in /Game/Carla/Blueprints.";
    return [fail('blueprints', 'The blueprint library is empty, so no client can spawn anything.', fix)];
  }
  const library = `The library has ${counted(ids.length, 'blueprint')}`;
  if (props instanceof PackagingError) {
    const { code, message, fix = 'Run carla-package inspect on the package.' } = props;
    const unread = code === 'damaged' ? fail : unproven;
    return [
      pass('blueprints', `${library}.`),
      unread('blueprints', `The declared props were not read: ${message}`, fix),
    ];
  }

  const offered = new Set(ids.map(comparable));
  const absent = props.filter(({ name }) => !offered.has(comparable(`static.prop.${name}`)));
  if (absent.length === 0) {
    const among = props.length > 0 ? `, with the ${counted(props.length, 'declared prop')}` : '';
    return [pass('blueprints', `${library}${among}.`)];
  }
  return [...new Set(absent.map(({ file }) => file))].map((file) => {
    const names = absent.filter((prop) => prop.file === file).map(({ name }) => name);
    const message = `The library lacks ${counted(names.length, 'prop')} that ${file} declares: ${briefList(names)}.`;
    const fix = 'Check that file and its meshes with carla-package inspect, then package or import again.';
    return about(file, fail('blueprints', message, fix, file));
  });
}

// An id is in lower case. One stock prop has a space in its name, and what becomes of that is unknown.
function comparable(id: string): string {
  return id.toLowerCase().replace(/[\s_]/g, '');
}
