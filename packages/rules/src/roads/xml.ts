import { QuoteType, Tokenizer, type TokenizerCallbacks } from 'htmlparser2';

/** An element, with those of its children that were asked for. */
export interface XmlElement {
  name: string;
  /** The first of a repeated attribute counts. */
  attributes: Map<string, string>;
  children: XmlElement[];
  /** The name of its first child, whether that was asked for or not, or `#text`. */
  firstChild: string | undefined;
  /** Its first text or CDATA section, if its shape asks for it. */
  text: string;
}

/** Which children to keep, each with its own shape. */
export type Shape = ReadonlyMap<string, Shape> | 'text';

/** Why reading stopped. */
export interface XmlFault {
  message: string;
  isPastLimit: boolean;
}

// No name or value that matters is longer, so this much of the text before a piece is all that is kept.
const LONGEST_TOKEN = 4096;
const NAME = /^[A-Za-z_:\x80-\uffff][\w:.\x80-\uffff-]*$/;
const ENTITIES = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }));
const MAX_DEPTH = 10_000;
const MAX_KEPT_ELEMENTS = 200_000;

interface OpenElement {
  name: string;
  shape: Shape | undefined;
  kept: XmlElement | undefined;
}

/**
 * Streams the children of a document's root, refusing only what pugixml, CARLA's parser, refuses too. The
 * tokenizer forgives everything, so the few rules are here.
 */
export class XmlStream implements TokenizerCallbacks {
  fault: XmlFault | undefined;
  /** The name of the first element. */
  firstRoot: string | undefined;
  hasRoot = false;

  private readonly tokenizer = new Tokenizer({ xmlMode: true, decodeEntities: false }, this);
  private readonly open: OpenElement[] = [];
  private current: OpenElement | undefined;
  private keptElements = 0;
  private attribute = { name: '', value: '', previousEnd: -1 };
  private before = '';
  private piece = '';
  private offset = 0;
  private line = 1;

  constructor(
    private readonly root: { name: string; shape: Shape },
    private readonly visit: (child: XmlElement) => void,
  ) {}

  write(piece: string): void {
    if (this.fault !== undefined) return;
    this.line = this.lineAt(Infinity);
    this.offset += this.piece.length;
    this.before = (this.before + this.piece.slice(-LONGEST_TOKEN)).slice(-LONGEST_TOKEN);
    this.piece = piece;
    this.tokenizer.write(piece);
  }

  end(): void {
    if (this.current !== undefined) this.refuse(Infinity, `the file ends inside <${this.current.name}>`);
  }

  onopentagname(start: number, end: number): void {
    const name = this.name(start, end);
    const parent = this.current;
    let shape = parent?.shape === 'text' ? undefined : parent?.shape?.get(name);
    if (parent === undefined) {
      this.firstRoot ??= name;
      if (name === this.root.name && !this.hasRoot) [this.hasRoot, shape] = [true, this.root.shape];
    }
    const kept: XmlElement | undefined =
      shape === undefined || parent === undefined
        ? undefined
        : { name, attributes: new Map(), children: [], firstChild: undefined, text: '' };
    if (parent?.kept !== undefined) {
      parent.kept.firstChild ??= name;
      if (kept !== undefined) parent.kept.children.push(kept);
    }
    this.open.push((this.current = { name, shape, kept }));
    if (this.open.length > MAX_DEPTH || (kept !== undefined && ++this.keptElements > MAX_KEPT_ELEMENTS))
      this.refuse(start, 'one element holds too many others', true);
  }

  onattribname(start: number, end: number): void {
    if (start === this.attribute.previousEnd) this.refuse(start, 'two attributes have no space between them');
    this.attribute.name = this.name(start, end);
    this.attribute.value = '';
  }

  onattribdata(start: number, end: number): void {
    if (this.current?.kept !== undefined && this.attribute.value.length < LONGEST_TOKEN)
      this.attribute.value += this.slice(start, end);
  }

  onattribend(quote: QuoteType, end: number): void {
    if (quote === QuoteType.NoValue || quote === QuoteType.Unquoted)
      this.refuse(end, `an attribute of <${this.current?.name ?? ''}> has no quoted value`);
    const attributes = this.current?.kept?.attributes;
    if (attributes?.has(this.attribute.name) === false)
      attributes.set(this.attribute.name, attributeValue(this.attribute.value));
    this.attribute.previousEnd = end;
  }

  onselfclosingtag(end: number): void {
    if (!/^[^/]\/$/.test(this.slice(end - 2, end)))
      this.refuse(end, `<${this.current?.name ?? ''}> does not end in />`);
    this.close();
  }

  onclosetag(start: number, end: number): void {
    const [name, expected] = [this.slice(start, end), this.current?.name];
    if (name === expected) this.close();
    else
      this.refuse(
        start,
        `</${name}> ${expected === undefined ? 'closes nothing' : `does not close <${expected}>`}`,
      );
  }

  ontext(start: number, end: number): void {
    const text = this.slice(start, end);
    if (text.includes('<')) this.refuse(start + text.indexOf('<'), 'a < starts no tag');
    const { kept, shape } = this.current ?? {};
    if (kept === undefined) return;
    if (/[^ \t\r\n]/.test(text)) kept.firstChild ??= '#text';
    if (shape === 'text' && kept.text.length < LONGEST_TOKEN) kept.text += text;
  }

  ondeclaration(start: number): void {
    if (this.current !== undefined) this.refuse(start, `a <! in <${this.current.name}> starts no comment`);
  }

  onprocessinginstruction(start: number, end: number): void {
    if (end - start < LONGEST_TOKEN && !NAME.test(this.slice(start, start + 1)))
      this.refuse(start, 'a <? has no name after it');
  }

  oncdata(start: number, end: number, endOffset: number): void {
    const { current } = this;
    if (current?.shape !== 'text' || current.kept === undefined) return;
    if (current.kept.text.trim() === '') current.kept.text = this.slice(start, end - endOffset);
    current.shape = undefined;
  }

  onattribentity = passOver;
  oncomment = passOver;
  onend = passOver;
  onopentagend = passOver;
  ontextentity = passOver;

  private close(): void {
    const kept = this.open.pop()?.kept;
    this.current = this.open.at(-1);
    if (kept === undefined || this.open.length !== 1) return;
    this.keptElements = 0;
    this.visit(kept);
  }

  private name(start: number, end: number): string {
    const name = this.slice(start, end);
    if (end - start < LONGEST_TOKEN && !NAME.test(name)) this.refuse(start, `"${name}" is no XML name`);
    return name;
  }

  private slice(start: number, end: number): string {
    const [from, to] = [start - this.offset, end - this.offset];
    if (from >= 0) return this.piece.slice(from, Math.min(to, from + LONGEST_TOKEN));
    const { length } = this.before;
    return (this.before + this.piece.slice(0, LONGEST_TOKEN)).slice(Math.max(0, length + from), length + to);
  }

  private lineAt(index: number): number {
    let { line } = this;
    const end = index - this.offset;
    for (let at = this.piece.indexOf('\n'); at >= 0 && at < end; at = this.piece.indexOf('\n', at + 1))
      line++;
    return line;
  }

  private refuse(index: number, reason: string, isPastLimit = false): void {
    this.fault ??= { message: `line ${this.lineAt(index)}: ${reason.slice(0, 200)}`, isPastLimit };
    this.tokenizer.pause();
  }
}

/** The first child of that name, which is the only one that CARLA reads where it expects one. */
export function childOf(element: XmlElement | undefined, name: string): XmlElement | undefined {
  return element?.children.find((child) => child.name === name);
}

export function childrenOf(element: XmlElement | undefined, name: string): XmlElement[] {
  return element?.children.filter((child) => child.name === name) ?? [];
}

/** The parser turns line ends and tabs into spaces, and resolves XML's own entities. */
function attributeValue(written: string): string {
  if (!/[&\t\r\n]/.test(written)) return written;
  return written
    .replace(/\r\n?|[\t\n]/g, ' ')
    .replace(/&(?:#(\d+|x[\da-fA-F]+)|(\w+));/g, (all, code?: string, name?: string) => {
      const point = Number(`0${code ?? ''}`);
      return code === undefined || point > 0x10ffff
        ? (ENTITIES.get(name ?? '') ?? all)
        : String.fromCodePoint(point);
    });
}

function passOver(): void {
  // Of no meaning to the roads.
}
