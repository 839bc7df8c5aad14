import { createDecipheriv } from 'node:crypto';
import { option, PackagingError } from '@carla/report';

const NO_KEY = 'it is encrypted, and no key was given';
export const KEY_FIX = `Give the AES-256 key with ${option('aesKey')}, as 64 hex digits or as base64.`;

export const IV_SIZE = 12;

/** Reads an AES-256 key written as hex, with or without `0x`, or as base64. */
export function parseKey(text: string): Buffer {
  const written = text.trim();
  const hex = /^(?:0x)?([0-9a-f]{64})$/i.exec(written)?.[1];
  if (hex !== undefined) return Buffer.from(hex, 'hex');
  if (/^[\w+/-]{43}=?$/.test(written)) return Buffer.from(written, 'base64');
  throw new PackagingError('usage', 'The AES key is not 32 bytes in hex or base64.', { fix: KEY_FIX });
}

/** Throws a `usage` error unless the text can be an `aesKey`, for callers who want to know before a long job. */
export function assertAesKey(text: string): void {
  parseKey(text);
}

/**
 * Decrypts with AES-256: in ECB mode, or in CTR mode when there is an IV.
 *
 * @param offset where `data` lies in the CTR stream, a multiple of 16
 */
export function decrypt(data: Buffer, key: Buffer | undefined, iv?: Buffer, offset = 0): Buffer {
  if (key === undefined) throw keyNeeded();
  if (iv === undefined) return createDecipheriv('aes-256-ecb', key, null).setAutoPadding(false).update(data);
  const counter = Buffer.concat([iv], 16);
  counter.writeUInt32BE((offset / 16) % 2 ** 32, IV_SIZE);
  return createDecipheriv('aes-256-ctr', key, counter).update(data);
}

/** Rounds up to whole AES units. */
export function pad16(size: number): number {
  return Math.ceil(size / 16) * 16;
}

export function keyNeeded(): PackagingError {
  return new PackagingError('encrypted', NO_KEY, { fix: KEY_FIX });
}

/** Whether only a key is lacking, which is no fault of the container. */
export function isKeyNeeded(error: PackagingError): boolean {
  return error.message.endsWith(NO_KEY);
}

/** The error for data that does not decrypt to anything valid. A wrong key and damage cannot be told apart. */
export function keyRejected(subject: string): PackagingError {
  return new PackagingError('encrypted', `the key is wrong, or ${subject} is damaged`, {
    fix: `Check that ${option('aesKey')} is the key of this build.`,
  });
}
