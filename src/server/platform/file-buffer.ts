/** glibc gives a freed block back to the system for certain only if it is larger than 32 MB. */
const leastReserved = 33 * 1024 * 1024;

/** Room for a large file that is held briefly. What is never written to takes no memory. */
export function fileBuffer(size: number): Buffer {
  return Buffer.alloc(Math.max(size, leastReserved)).subarray(0, size);
}
