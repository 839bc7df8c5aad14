import type { PreparedBuild, ReplacedFolder } from '@carla/build-runner';
import type { BuildPlan, Finding } from '@carla/report';
import type { Platform } from '@carla/rules';
import type { Facts } from '../facts/gather.js';
import type { Scripts } from '../facts/scripts.js';
import type { Sources } from '../facts/sources.js';
import type { Toolchain } from '../facts/toolchain.js';
import { PACKAGE_BAT } from '../windows/recipe.js';
import { PACKAGE_SH } from './linux-recipe.js';
import type { Request } from './request.js';

/** How to drive one of CARLA's two packaging scripts, which share little but their purpose. */
export interface Recipe {
  /** What the scripts do and need, and the versions of Python whose wheels are checked. */
  describe: (
    sources: Sources,
    request: Request,
  ) => { scripts: Scripts; toolchain: Toolchain; pythonVersions: string[] };
  /** The checks that only this script calls for. */
  check: (facts: Facts, request: Request) => Finding[];
  notes?: (request: Request) => string[];
  plan: (facts: Facts, request: Request) => Pick<BuildPlan, 'steps' | 'artifacts' | 'setAside'>;
  replaces: (facts: Facts, request: Request) => ReplacedFolder[];
  /** Is called before the cook, and gives the function that reads its outcome. */
  outcome: (facts: Facts, request: Request) => PreparedBuild['afterCook'];
}

export function recipeFor(platform: Platform): Recipe {
  return { Linux: PACKAGE_SH, Windows: PACKAGE_BAT }[platform];
}
