import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readLauncher } from '../../src/carla/launcher.js';

const NAME = 'CarlaUE4-Linux-Shipping';
const BINARY = `"$UE4_PROJECT_ROOT/CarlaUE4/Binaries/Linux/${NAME}"`;
const START = `${BINARY} CarlaUE4 "$@"`;
const PREPARE = `#!/bin/sh
UE4_TRUE_SCRIPT_NAME=$(echo \\"$0\\" | xargs readlink -f)
UE4_PROJECT_ROOT=$(dirname "$UE4_TRUE_SCRIPT_NAME")
chmod +x ${BINARY}
`;
const STOCK = `${PREPARE}${START} \n`;
const read = (text) => readLauncher(text, 'CarlaUE4');

it.each([
  ["the engine's own", STOCK],
  ["an older engine's", `${PREPARE}${BINARY} CarlaUE4 $@ \n`],
  ['one without a final line end', PREPARE + START],
  ['a line commented out', `${PREPARE}  #${START.replace('Shipping', 'Debug')}\n${START}\n`],
  ['an apostrophe in a comment', `${PREPARE}${START} # don't`],
  ['a CR after a comment', `${PREPARE}# note\r\n${START}\n`],
  ['a # that is no comment', `${PREPARE}echo "a #1" $# && DISPLAY= exec ${START} -RenderOffScreen\n`],
  ['both steps on one line', `#!/bin/sh\nchmod +x ${BINARY} && ${START}\n`],
  ['the binary in a variable', `#!/bin/bash\nSERVER=${BINARY}\n"$SERVER" CarlaUE4 "\${@}"`],
  ['a change of folder', `#!/bin/sh\ncd CarlaUE4/Binaries/Linux\n./${NAME} CarlaUE4 \\\n  "$@"\n`],
])('a launcher works: %s', (_, text) => {
  expect(read(text)).toEqual({ starts: [NAME], passesArguments: true, fault: undefined });
});

it.each([
  ['crlf', STOCK.replaceAll('\n', '\r\n')],
  ['crlf', STOCK.replace(')\n', ')\r\n')],
  ['not-text', STOCK.slice(0, 100).padEnd(STOCK.length, '\0')],
  ['no-server', `${PREPARE}# ${START}\n`],
  ['no-server', '<html>\n<p>Not found</p>\n</html>\n'],
])('a launcher has the fault %s', (fault, text) => {
  expect(read(text).fault).toBe(fault);
});

it('a launcher that is cut anywhere before the end of its last line has a fault', () => {
  const cuts = Array.from({ length: STOCK.trimEnd().length }, (_, length) => STOCK.slice(0, length));
  expect(cuts.filter((text) => read(text).fault === undefined)).toEqual([]);
});

it('a launcher may hand over to another script, or fix the arguments', () => {
  expect(read('#!/bin/sh\nexec ./stock.sh -nosound\n')).toMatchObject({ starts: [], fault: undefined });
  expect(read(`${PREPARE}${BINARY} CarlaUE4 -nosound`)).toEqual({
    starts: [NAME],
    passesArguments: false,
    fault: undefined,
  });
});

it('no comment changes what a launcher does', () => {
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 1, max: 5 }), (comment, line) => {
      expect(read(STOCK.split('\n').toSpliced(line, 0, `#${comment}`).join('\n'))).toEqual(read(STOCK));
    }),
    { seed: 1 },
  );
});
