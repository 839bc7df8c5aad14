import { Refusal } from '@carla/kit';
import { expect, test } from 'vitest';
import { PackagingError, withTypedErrors } from '../src/index.js';

test("a helper's refusal reaches the caller as a PackagingError with the same code, message and fix", async () => {
  const job = () => Promise.reject(new Refusal('limit-exceeded', 'Too large.', 'Restore it.'));
  const error = await withTypedErrors(undefined, job).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PackagingError);
  expect(error).toMatchObject({ code: 'limit-exceeded', message: 'Too large.', fix: 'Restore it.' });
});
