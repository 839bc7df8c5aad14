import { basename, join } from 'node:path';
import { matchPaths, readText } from '@carla/kit';
import type { Engine } from './engine.js';

/** A file inside the engine that the checkout's scripts or sources name. */
export interface EngineNeed {
  /** `fork`: only CARLA's fork of the engine has it. */
  kind: 'compiler' | 'fork';
  /** Relative to the engine. `*` stands for any part of one name. */
  path: string;
  /** The file of the checkout that names it. */
  namedBy: string;
}

const FORK_HEADER = 'Engine/Source/Runtime/Renderer/Public/GBufferView.h';
const INCLUDES_IT = /^[ \t]*#[ \t]*include\s*["<](?:[\w/]*\/)?GBufferView\.h[">]/m;
const ASKS_FIRST = /__has_include\s*\(\s*["<][\w/]*GBufferView\.h/;

/** The headers of CARLA's fork without which the project's plug-in does not compile. */
export function findForkHeaders(project: string): EngineNeed[] {
  const includer = matchPaths(join(project, 'Plugins/Carla/Source/Carla/Sensor'), '*.h').find((file) => {
    const source = readText(file) ?? '';
    return INCLUDES_IT.test(source) && !ASKS_FIRST.test(source);
  });
  return includer === undefined ? [] : [{ kind: 'fork', path: FORK_HEADER, namedBy: basename(includer) }];
}

/** Those of the needs that the engine does not meet. */
export function missingFromEngine(engine: Engine | undefined, needs: readonly EngineNeed[]): EngineNeed[] {
  return needs.filter(({ path }) => engine !== undefined && matchPaths(engine.path, path).length === 0);
}
