import { expect, test } from 'vitest';
import { Secrets } from '../src/supervise/secrets.js';

const HEX = '0123456789abcdef'.repeat(4);
const BASE64 = Buffer.from(HEX, 'hex').toString('base64');

test.each([
  [[`ARGS=--packages=Carla --aes-key=0x${HEX}`], ['ARGS=--packages=Carla --aes-key=<hidden>']],
  [
    ['--token', 'abcd-efgh'],
    ['--token', '<hidden>'],
  ],
  [['-DSIGNING_KEY:STRING=open-sesame'], ['-DSIGNING_KEY:STRING=<hidden>']],
  [
    [`-crypto=${BASE64}`, HEX],
    ['-crypto=<hidden>', '<hidden>'],
  ],
  [['/home/key', 'package-shipping', '--no-key', '--verbose-output'], undefined],
])('%j is logged as %j', (args, shown) => {
  expect(new Secrets().learn(args).hideIn(args)).toEqual(shown ?? args);
});

test('a key is hidden wherever the output is cut, and every other byte stays', () => {
  const output = (key) => Buffer.from(`Stra\xdfe ${key} and ${key}\n0123`, 'latin1');
  const whole = output(HEX);
  for (let cut = 0; cut <= whole.length; cut++) {
    const secrets = new Secrets().learn([HEX]);
    const parts = [whole.subarray(0, cut), whole.subarray(cut)].map((part) => secrets.filter(part));
    expect(Buffer.concat([...parts, secrets.flush()]).equals(output('<hidden>'))).toBe(true);
  }
});
