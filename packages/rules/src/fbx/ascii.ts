import {
  MAX_DEPTH,
  VALUE_BYTES,
  type RecordFault,
  type RecordVisitor,
  type SeekableFile,
} from './records.js';

const PIECE = 64 * 1024;
const RECORD_NAME = /^\s*(?:\xef\xbb\xbf)?(\w+)\s*:/;
const VALUE = /"([^"]*)"?|[^\s,"]+/g;

/** Walks an ASCII FBX piece by piece. Of each line it keeps only the start, so arrays take no memory. */
export async function walkAscii(
  file: SeekableFile,
  visitor: RecordVisitor,
): Promise<RecordFault | undefined> {
  const lexer = new Lexer(visitor);
  for (let position = 0; position < file.size; position += PIECE) {
    const { buffer, byteOffset, byteLength } = await file.read(position, PIECE);
    const fault = lexer.write(Buffer.from(buffer, byteOffset, byteLength).toString('latin1'));
    if (fault !== undefined) return fault;
  }
  return lexer.end();
}

/** Splits the text into statements, each of which ends at a brace or at the end of its line. */
class Lexer {
  /** For each state, the characters that change it. */
  private readonly stops = { plain: /[{}";\n]/g, quoted: /"/g, comment: /\n/g };
  private state: keyof Lexer['stops'] = 'plain';
  private depth = 0;
  private statement = '';

  constructor(private readonly visitor: RecordVisitor) {}

  write(text: string): RecordFault | undefined {
    for (let at = 0; at < text.length;) {
      const stops = this.stops[this.state];
      stops.lastIndex = at;
      const stop = stops.test(text) ? stops.lastIndex - 1 : text.length;
      if (this.state !== 'comment') this.keep(text.slice(at, stop));
      if (stop < text.length) this.take(text.charAt(stop));
      if (this.depth < 0) return 'damaged';
      if (this.depth > MAX_DEPTH) return 'tooDeep';
      at = stop + 1;
    }
    return undefined;
  }

  end(): RecordFault | undefined {
    return this.depth > 0 || this.state === 'quoted' ? 'cut' : undefined;
  }

  private take(stop: string): void {
    if (stop === '"') {
      this.keep(stop);
      this.state = this.state === 'quoted' ? 'plain' : 'quoted';
      return;
    }
    this.state = stop === ';' ? 'comment' : 'plain';
    if (stop === ';') return;
    // After a comma the values go on in the next line, as an embedded image does after `Content: ,`.
    if (stop === '\n' && this.statement.length < VALUE_BYTES && this.statement.trimEnd().endsWith(','))
      return;
    this.endStatement();
    if (stop === '{') this.depth++;
    if (stop === '}') this.depth--;
  }

  private keep(text: string): void {
    this.statement += text.slice(0, VALUE_BYTES - this.statement.length);
  }

  private endStatement(): void {
    const { statement } = this;
    this.statement = '';
    const [start = '', name] = RECORD_NAME.exec(statement) ?? [];
    if (name === undefined || !this.visitor.open(name, this.depth)) return;
    const values = Buffer.from(statement.slice(start.length), 'latin1').toString();
    this.visitor.values(Array.from(values.matchAll(VALUE), ([bare, quoted]) => quoted ?? bare));
  }
}
