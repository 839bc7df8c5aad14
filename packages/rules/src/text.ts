/** The decoder for a file that the engine reads as text: UTF-16 after its byte order mark, else UTF-8. */
export function textDecoderFor([first]: Uint8Array): InstanceType<typeof TextDecoder> {
  return new TextDecoder(first === 0xff ? 'utf-16le' : first === 0xfe ? 'utf-16be' : 'utf-8');
}
