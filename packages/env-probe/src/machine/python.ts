import { ask, findProgram } from '@carla/host';
import type { Environment } from '@carla/report';

/** A Python interpreter. What it did not say is undefined. */
export interface Python {
  name: string;
  /** Undefined when it is not on `PATH`. */
  path: string | undefined;
  /** Such as `3.10.12`. Undefined when it does not run. */
  version: string | undefined;
  /** The asked-for modules that it cannot load. */
  missingModules: string[];
  /** The version of its NumPy, if it has one. */
  numpy?: string;
  /** Whether `Python.h` is installed. */
  hasHeaders?: boolean;
  /** The interpreter that answered, which differs from `path` when that is a launcher. */
  executable?: string;
  /** 32 or 64. */
  bits?: number;
}

// Python 2 has to run this too. NumPy takes long to import, so its metadata is asked first.
const DESCRIBE = `
import os, platform, sys, sysconfig
def say(key, value): sys.stdout.write("\\nfact %s %s\\n" % (key, value))
def loads(name):
    try: module = __import__(name)
    except Exception: return False
    if name != "build" or not hasattr(module, "__path__"): return True
    # A stray folder called build imports too, and only fails at python -m build.
    return any(os.path.exists(os.path.join(folder, "__main__.py")) for folder in module.__path__)
say("version", platform.python_version())
say("bits", 64 if sys.maxsize > 2 ** 32 else 32)
say("executable", sys.executable)
say("missing", ",".join(name for name in sys.argv[1:] if not loads(name)))
folders = [sysconfig.get_paths()["include"], sysconfig.get_config_var("INCLUDEPY") or ""]
say("headers", any(os.path.exists(os.path.join(folder, "Python.h")) for folder in folders))
try: say("numpy", __import__("importlib.metadata").metadata.version("numpy"))
except Exception:
    if loads("numpy"): say("numpy", sys.modules["numpy"].__version__)
`;

/**
 * Asks an interpreter, given by name or path, about itself and about whether it can load some modules.
 *
 * @param launcherArgs what a launcher needs to choose its interpreter, such as the `-3` of `py -3`
 */
export async function probePython(
  name: string,
  modules: readonly string[],
  { env, signal }: { env: Environment; signal?: AbortSignal },
  launcherArgs: readonly string[] = [],
): Promise<Python> {
  const path = findProgram(name, env);
  if (path === undefined) return { name, path, version: undefined, missingModules: [] };
  const { output } = await ask(path, [...launcherArgs, '-c', DESCRIBE, ...modules], {
    cwd: '/',
    env: { ...env, PYTHONDONTWRITEBYTECODE: '1', PYTHONIOENCODING: 'utf-8' },
    signal,
  });
  const fact = (key: string): string | undefined => new RegExp(`^fact ${key} ?(.*)$`, 'm').exec(output)?.[1];
  const headers = fact('headers');
  return {
    name,
    path,
    version: fact('version'),
    missingModules: fact('missing')?.split(',').filter(Boolean) ?? [...modules],
    executable: fact('executable'),
    bits: Number(fact('bits')) || undefined,
    numpy: fact('numpy'),
    hasHeaders: headers === undefined ? undefined : headers === 'True',
  };
}

/** `3.10` for `3.10.12`. */
export function minorVersion(version: string): string {
  return version.split('.').slice(0, 2).join('.');
}
