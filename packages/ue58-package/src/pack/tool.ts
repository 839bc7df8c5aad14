import { join } from 'node:path';
import { ask, findProgram } from '@carla/host';
import { isFile } from '@carla/kit';
import { fail, PackagingError, pass, type CommandStep, type Finding } from '@carla/report';
import type { PackOptions } from './options.js';

export const TOOL_FOLDER = 'Util/ContentPacks';

const SUBCOMMANDS = ['init', 'add', 'create', 'build'] as const;

/** The checkout's own `carla_pack.py`. */
export interface PackTool {
  script: string;
  python: string | undefined;
  /** The options that each subcommand's `--help` names. */
  options: Record<string, string[]>;
}

/** A run of the tool. An option without values is left out, and one with several is repeated. */
export interface ToolCall {
  subcommand: (typeof SUBCOMMANDS)[number];
  pack: string;
  options: Record<string, readonly string[]>;
}

export async function probeTool(root: string, { env, signal }: PackOptions): Promise<PackTool> {
  const script = join(root, TOOL_FOLDER, 'carla_pack.py');
  const python = findProgram(env.PYTHON || 'python3', env);
  if (!isFile(script)) {
    throw new PackagingError('unsupported', `This checkout has no ${TOOL_FOLDER}/carla_pack.py.`, {
      fix: 'Content packs came with CARLA 1.0. Update the checkout, or cook the map into a package with: carla-package build',
    });
  }
  const optionsOf = async (subcommand: string): Promise<[string, string[]]> => {
    const help = python && (await ask(python, [script, subcommand, '--help'], { cwd: root, env, signal }));
    return [subcommand, (help ? help.output.match(/--[a-z][a-z-]*/g) : null) ?? []];
  };
  return { script, python, options: Object.fromEntries(await Promise.all(SUBCOMMANDS.map(optionsOf))) };
}

/** Versions such as `1.0` came with `--maps-file`. */
export function takesShortVersions({ options }: PackTool): boolean {
  return options.create?.includes('--maps-file') ?? false;
}

/** `pack-tool`: the tool runs, and has each option that these calls use. */
export function checkTool({ script, python, options }: PackTool, calls: readonly ToolCall[]): Finding {
  const failure = (message: string, fix: string): Finding => fail('pack-tool', message, fix, script);
  if (python === undefined || options.build?.length === 0)
    return failure(
      "CARLA's pack tool does not run",
      `It needs Python 3.8 or later. Try: python3 ${script} --help`,
    );
  const lacking = calls.flatMap(({ subcommand, options: used }) =>
    Object.entries(used)
      .filter(([flag, values]) => values.length > 0 && !options[subcommand]?.includes(flag))
      .map(([flag]) => `${subcommand} ${flag}`),
  );
  return lacking.length > 0
    ? failure(
        `CARLA's pack tool has no ${lacking.join(', ')}`,
        'Update the checkout, or leave out what needs it.',
      )
    : pass('pack-tool', "CARLA's pack tool has the options that this pack needs", script);
}

export function toolStep(
  { script, python = 'python3' }: PackTool,
  { subcommand, pack, options }: ToolCall,
  root: string,
  engine: string | undefined,
): CommandStep {
  // With `=`, a value may start with a dash.
  const flags = Object.entries(options).flatMap(([flag, values]) =>
    values.flatMap((value) => (value.startsWith('-') ? [`${flag}=${value}`] : [flag, value])),
  );
  return {
    kind: 'cook',
    program: python,
    args: [script, subcommand, pack, ...flags],
    cwd: root,
    env: { PYTHONUNBUFFERED: '1', ...(engine !== undefined && { CARLA_UNREAL_ENGINE_PATH: engine }) },
  };
}
