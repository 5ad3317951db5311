/**
 * Makes a random UUID a version 7 one, which starts with the time. Such ids land together at the
 * end of an index, so storing them costs the same however large the database is.
 */
export function timeOrderedId(randomUuid: string): string {
  const time = Math.abs(Date.now()).toString(16).padStart(12, "0").slice(-12);
  return `${time.slice(0, 8)}-${time.slice(8)}-7${randomUuid.slice(15)}`;
}
