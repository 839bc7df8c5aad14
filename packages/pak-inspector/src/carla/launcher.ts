/** What a shell launcher does, as far as its text shows. */
export interface LauncherScript {
  /** The file names of the server binaries that it starts. */
  starts: string[];
  passesArguments: boolean;
  /** Why it cannot start the server. */
  fault: 'not-text' | 'crlf' | 'cut' | 'no-server' | undefined;
}

const QUOTED_OR_COMMENT = /\\[^]|'[^']*'|"(?:\\[^]|[^"\\])*"|(?<=^|\s)#[^\n]*/g;
const ARGUMENTS = /\$\{?[@*]/;
const STARTS_NOTHING = /^(?:chmod\s|(?:export\s+)?\w+=)/;

/**
 * Analyses a launcher script: the five lines that the engine writes, or a user's edited copy. It never runs the script.
 */
export function readLauncher(text: string, project: string): LauncherScript {
  const code = text.replace(QUOTED_OR_COMMENT, (found) => (found.startsWith('#') ? '' : found));
  const commands = code
    .split(/[\n;]|&&|\|\|/)
    .map((command) => command.trim())
    .filter((command) => command !== '');
  const binary = new RegExp(`(?:Binaries/Linux|\\.)/(${project}(?:-[\\w-]+)?)(?=["'\\s]|$)`);
  const starts = commands.flatMap((command) =>
    command.startsWith('chmod ') ? [] : (binary.exec(command)?.[1] ?? []),
  );
  const passesArguments = ARGUMENTS.test(code);
  const script = (fault?: LauncherScript['fault']): LauncherScript => ({ starts, passesArguments, fault });

  if (text.includes('\0')) return script('not-text');
  if (/^#![^\n]*\r/.test(text) || code.includes('\r\n')) return script('crlf');
  const last = commands.at(-1) ?? '';
  const hasOpenQuote = /["'][^\n]*$/.test(text.replace(QUOTED_OR_COMMENT, '').trimEnd());
  // The engine's last line ends with the project's name and "$@".
  const afterBinary = last.split(binary)[2]?.replace(/^["']/, '');
  const stopsEarly = afterBinary === undefined ? starts.length === 0 : ` ${project}`.startsWith(afterBinary);
  if (hasOpenQuote || (stopsEarly && !passesArguments && !text.endsWith('\n'))) return script('cut');
  // A script that names no server may hand over to another that does.
  const mayHandOver = text.startsWith('#!') && last !== '' && !STARTS_NOTHING.test(last);
  return script(starts.length > 0 || passesArguments || mayHandOver ? undefined : 'no-server');
}
