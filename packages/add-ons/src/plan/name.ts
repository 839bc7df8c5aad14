import { packagePathOf } from '@carla/rules';
import type { Arrival } from '../archive/arrival.js';
import { findAddOn, pathsOf, type AddOn, type Installed } from '../record/installed.js';

type Holder = Pick<AddOn, 'name' | 'packageName' | 'maps' | 'props'>;

/**
 * Gives each asset package the name under which it is installed. CARLA calls every imported package `map_package` by
 * default, so a name alone does not make an update: the two must also have a map or a prop in common. Any other
 * namesake gets a number.
 */
export function nameArrivals(arrivals: readonly Arrival[], installed: Installed): Arrival[] {
  const holders: Holder[] = [...installed.addons];
  return arrivals.map((arrival) => {
    if (arrival.kind === 'content-pack') return arrival;
    const { name: packageName } = arrival;
    const updated = holders.find(
      (holder) =>
        (holder.packageName ?? holder.name).toLowerCase() === packageName.toLowerCase() &&
        isUpdate(arrival, holder, installed),
    );
    const name = updated?.name ?? freeName(packageName, holders);
    const named = name.toLowerCase() === packageName.toLowerCase() ? arrival : renamed(arrival, name);
    holders.push(named);
    return named;
  });
}

function isUpdate(arrival: Arrival, holder: Holder, installed: Installed): boolean {
  const declaresNothing = ({ maps, props = [] }: Holder): boolean => maps.length + props.length === 0;
  // With no map and no prop on either side, the name is all that there is to go by.
  if (declaresNothing(arrival)) return declaresNothing(holder);
  // An older record lists no props, so every asset that the add-on installed counts as a possible prop.
  const props = holder.props ?? pathsOf(installed, holder.name).flatMap((path) => packagePathOf(path) ?? []);
  const held = new Set([...holder.maps, ...props].map((name) => name.toLowerCase()));
  return [...arrival.maps, ...(arrival.props ?? [])].some((name) => held.has(name.toLowerCase()));
}

function freeName(wanted: string, holders: readonly Holder[]): string {
  let name = wanted;
  for (let number = 2; findAddOn(holders, name); number++) name = `${wanted}-${number}`;
  return name;
}

/** Also renames the `*.Package.json`. Otherwise it would overwrite the other add-on's, whose props would disappear. */
function renamed(arrival: Arrival, name: string): Arrival {
  const definition = `${arrival.name}.Package.json`.toLowerCase();
  const files = arrival.files.map((file) =>
    file.path.toLowerCase().endsWith(`/${definition}`)
      ? { ...file, path: `${file.path.slice(0, -definition.length)}${name}.Package.json` }
      : file,
  );
  return { ...arrival, name, packageName: arrival.name, files };
}
