/**
 * Frees the buffer of a socket read that is no longer needed. Left to the garbage collector, such buffers accumulate to
 * 100 MB and trigger full collections. A view that does not span its buffer may share it, so that buffer is not freed.
 */
export function releaseReadBuffer({ buffer, length }: Uint8Array): void {
  if (length === buffer.byteLength && buffer instanceof ArrayBuffer) buffer.transfer(0);
}
