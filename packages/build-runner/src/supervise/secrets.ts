import { mapTexts } from '@carla/kit';

const HIDDEN = '<hidden>';
// Shorter values would match ordinary words of the output.
const VALUE = String.raw`["']?([^\s"']{8,})`;
const NAME = '(?:aes|key|token|secret|password)';
const SECRET_FORMS = [
  // A setting, such as `-aes=…` or `-DSIGNING_KEY:STRING=…`
  String.raw`${NAME}(?::\w+)?=${VALUE}`,
  // A switch with its value, such as `--aes-key …`
  String.raw`(?<![^\s="'])-[\w-]*${NAME}\s+(?!-)${VALUE}`,
  // An AES-256 key in hex or base64, whatever it is called
  String.raw`(?<![\w+/])(?:0x)?([0-9a-f]{64}(?!\w)|[a-z0-9+/]{43}=)`,
].map((source) => new RegExp(source, 'gi'));

/** Learns the keys, tokens and passwords in commands, and hides them wherever a log would repeat them. */
export class Secrets {
  /** Longest first, since one may hold another. */
  #known: string[] = [];
  /** The end of the output so far, if it could be the start of a secret. Latin-1, so each character is one byte. */
  #held = '';

  learn(args: readonly string[]): this {
    const found = SECRET_FORMS.flatMap((form) => [...args.join(' ').matchAll(form)]);
    const all = new Set([...this.#known, ...found.flatMap(([, secret]) => secret ?? [])]);
    this.#known = [...all].sort((a, b) => b.length - a.length);
    return this;
  }

  /** A copy of plain data without the secrets. */
  hideIn<Data>(data: Data): Data {
    return mapTexts(data, (text) => hide(text, this.#known));
  }

  /** The next part of a program's output. A secret may be cut in two, so a few bytes can wait for the next call. */
  filter(chunk: Buffer): Buffer {
    if (this.#known.length === 0) return chunk;
    const secrets = this.#known.map((secret) => Buffer.from(secret).toString('latin1'));
    const text = hide(this.#held + chunk.toString('latin1'), secrets);
    let end = Math.max(0, text.length - (secrets[0]?.length ?? 0));
    while (!secrets.some((secret) => secret.startsWith(text.slice(end)))) end++;
    this.#held = text.slice(end);
    return Buffer.from(text.slice(0, end), 'latin1');
  }

  /** What is still waiting when the output has ended. */
  flush(): Buffer {
    const rest = Buffer.from(this.#held, 'latin1');
    this.#held = '';
    return rest;
  }
}

function hide(text: string, secrets: readonly string[]): string {
  return secrets.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text);
}
