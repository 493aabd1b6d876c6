/** Returns the XOR of the four bytes of `word`, which completes a checksum accumulated in 32-bit words. */
export const foldXorToByte = (word: number): number => (word ^ word >> 8 ^ word >> 16 ^ word >> 24) & 0xff;
