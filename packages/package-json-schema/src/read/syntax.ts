import { createScanner, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { failAt, warnAt, type Outcome, type Problem } from '../problem.js';

// The parser recurses, and a definition is three levels deep.
const MAX_DEPTH = 64;

/** How the program that reads a file differs from other readers of JSON. */
export interface Dialect {
  /** What a syntax error leads to. */
  consequence: string;
  allowsCommaInList: boolean;
}

const UNREAL: Dialect = {
  consequence: 'CARLA would skip the whole file without a word',
  allowsCommaInList: true,
};

type Advice = [fault: string, fix: string];

const COMMENT: Advice = ['comments are not allowed', 'Remove the comment.'];
const ESCAPE: Advice = ['a backslash starts no valid escape', 'Write paths with forward slashes.'];
const OPEN_STRING: Advice = ['a string is not closed', 'Add the closing double quote.'];
const ADVICE: Partial<Record<ReturnType<typeof printParseErrorCode>, Advice>> = {
  InvalidSymbol: [
    'this is not JSON',
    'Put keys and text in straight double quotes ("), write true and false in lower case, and indent with plain spaces.',
  ],
  PropertyNameExpected: ['a key is missing', 'Add the key in double quotes, or remove the extra comma.'],
  ValueExpected: ['a value is missing', 'Add the value, or remove the extra comma.'],
  ColonExpected: ['a colon is missing', 'Put a colon after the key.'],
  CommaExpected: ['a comma is missing', 'Put a comma after the previous value.'],
  CloseBraceExpected: ['an object is not closed', 'Add the missing "}".'],
  CloseBracketExpected: ['a list is not closed', 'Add the missing "]".'],
  EndOfFileExpected: ['there is text after the definition', 'Remove what follows the closing "}".'],
  InvalidCommentToken: COMMENT,
  UnexpectedEndOfComment: COMMENT,
  UnexpectedEndOfString: OPEN_STRING,
  InvalidEscapeCharacter: ESCAPE,
  InvalidUnicode: ESCAPE,
};

/** Reads JSON strictly, and by default as Unreal does, which lets a comma stand before `]`. */
export function readSyntax(text: string, dialect = UNREAL): Outcome<Node> {
  if (text.includes('\0')) {
    return refuse(0, 'the file is binary, or UTF-16 without a byte order mark', 'Save it as UTF-8.');
  }
  if (text.trim() === '') {
    return refuse(0, 'the file is empty', 'Write an object with the lists "maps" and "props".');
  }
  const { tooDeepAt, commas } = scanPunctuation(text, dialect);
  if (tooDeepAt !== undefined) {
    return refuse(tooDeepAt, `nested more than ${MAX_DEPTH} levels deep`, 'Check that this is a definition.');
  }
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, disallowComments: true });
  // Later errors mostly follow from the first.
  const [first] = errors;
  if (first !== undefined) {
    const [fault, fix] = ADVICE[printParseErrorCode(first.error)] ?? [
      'this is not JSON',
      'Correct the value.',
    ];
    return refuse(first.offset, `${fault}; ${dialect.consequence}`, fix);
  }
  return { value: commas.some(({ status }) => status === 'fail') ? undefined : root, problems: commas };
}

function refuse(offset: number, message: string, fix: string): Outcome<Node> {
  return { problems: [failAt({ offset }, message, fix)] };
}

function scanPunctuation(text: string, dialect: Dialect): { tooDeepAt?: number; commas: Problem[] } {
  const scanner = createScanner(text, true);
  const commas: Problem[] = [];
  const closers: string[] = [];
  let previous = { offset: 0, token: '' };
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const offset = scanner.getTokenOffset();
    const token = text.charAt(offset);
    if (token === '{' || token === '[') closers.push(token === '{' ? '}' : ']');
    if (token === closers.at(-1)) closers.pop();
    if (closers.length > MAX_DEPTH) return { tooDeepAt: offset, commas };
    if (previous.token === ',' && (token === '}' || (token === ']' && !dialect.allowsCommaInList))) {
      commas.push(
        failAt(previous, `a comma stands before "${token}"; ${dialect.consequence}`, 'Remove the comma.'),
      );
    } else if (previous.token === ',' && token === ']') {
      const message = 'a comma stands before "]"; Unreal accepts that, but other tools reject the file';
      commas.push(warnAt(previous, message, 'Remove the comma.'));
    }
    previous = { offset, token };
  }
  return { commas };
}
