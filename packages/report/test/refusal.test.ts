import { Refusal } from '@carla/kit';
import { expect, test } from 'vitest';
import { PackagingError, withTypedErrors } from '../src/index.js';

test("a helper's refusal is a PackagingError, whether or not a job wraps the call", async () => {
  const refusal = new Refusal('limit-exceeded', 'Too large.', 'Restore it.');
  const wrapped = await withTypedErrors(undefined, () => Promise.reject(refusal)).catch((thrown) => thrown);
  for (const error of [refusal, wrapped]) {
    expect(error).toBeInstanceOf(PackagingError);
    expect(error).toMatchObject({
      name: 'PackagingError',
      code: 'limit-exceeded',
      message: 'Too large.',
      fix: 'Restore it.',
    });
  }
});
