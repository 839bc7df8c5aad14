import { join } from 'node:path';
import { PackagingError, type Finding } from '@carla/report';
import type { Facts } from '../facts/gather.js';
import { probeBase, type Base } from './base.js';
import { findOwnSources, resolveContents, type Contents, type OwnSources } from './contents.js';
import type { PackOptions } from './options.js';
import { readRequest, readStockMaps, STOCK_PACK, type Request } from './request.js';
import { probeTool, takesShortVersions, type PackTool } from './tool.js';

/** All that is known of a pack before its cook. */
export interface Pack {
  name: string;
  version: string;
  request: Request;
  own: OwnSources | undefined;
  contents: Contents & { findings: Finding[] };
  base: Base;
  tool: PackTool;
  outputFolder: string;
}

const DEFAULT_VERSION = '1.0.0';

export async function gatherPack(
  { checkout, content, tree }: Facts,
  name: string,
  options: PackOptions,
): Promise<Pack> {
  const tool = await probeTool(checkout.root, options);
  const request = readRequest(options);
  const own = findOwnSources(checkout.project, name);
  const isStock = !own && name === STOCK_PACK;
  if (isStock && request.maps.length === 0) request.maps = readStockMaps(checkout.root);
  if (!own && request.maps.length + request.props.length === 0) {
    throw new PackagingError('usage', `Nothing was named to go into ${name}.`, {
      fix: 'Name at least one map or prop.',
    });
  }
  const usualVersion = isStock ? stockVersion(checkout.version, tool) : DEFAULT_VERSION;
  return {
    name: own?.name ?? name,
    version: own?.version ?? options.packVersion ?? usualVersion,
    request,
    own,
    contents: own ? { ...own, findings: [] } : resolveContents(request, content),
    base: await probeBase(options),
    tool,
    outputFolder: join(tree.folder, 'Packs'),
  };
}

/** CARLA gives `AdditionalMaps` its own version. */
function stockVersion(carlaVersion: string | undefined, tool: PackTool): string {
  const version = carlaVersion ?? DEFAULT_VERSION;
  return /^\d+\.\d+$/.test(version) && !takesShortVersions(tool) ? `${version}.0` : version;
}
