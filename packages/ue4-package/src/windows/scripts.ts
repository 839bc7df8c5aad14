import { describeScripts, type Scripts } from '../facts/scripts.js';
import type { Sources } from '../facts/sources.js';

const OPTION = /"%~?1"\s*==\s*"--([\w-]+)"/g;
const COPY = /\bxcopy\b[^"\n]*"!XCOPY_FROM!([^"]+)"\s+"!XCOPY_TO!([^"]*)"/gi;

/** How this checkout's batch files behave. */
export function describeBatchFiles(sources: Sources): Scripts {
  const options = Array.from(sources.package.matchAll(OPTION), ([, name = '']) => name);
  return {
    ...describeScripts(sources),
    tagsByDescribe: true,
    prefersBranch: sources.environment.includes('ue4/'),
    mergesStaging: sources.package.includes('Temp_SinglePackage'),
    // Unlike Package.sh, Package.bat gives each package its own tagged materials.
    cooksTaggedMaterials: false,
    packageOptions: options.length > 0 ? options : undefined,
    extras: [],
    uncheckedCopies: Array.from(sources.package.matchAll(COPY), ([, from = '', to = '']) => ({
      from: from.replaceAll('\\', '/'),
      to: to.replaceAll('\\', '/'),
    })),
    deadAddresses: { setup: [], update: [] },
  };
}
