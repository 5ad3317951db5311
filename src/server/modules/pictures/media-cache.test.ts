import { expect, test } from "vitest";
import { MediaCache } from "./media-cache";

function cacheOf(maxBytes: number) {
  const cache = new MediaCache(maxBytes);
  const loads: string[] = [];
  const get = (key: string) =>
    cache.get(key, async () => {
      loads.push(key);
      return key === "missing" ? undefined : new Uint8Array(10);
    });
  return { get, loads };
}

test("a full cache drops the file that has gone unused the longest", async () => {
  const { get, loads } = cacheOf(25);
  for (const key of ["a", "b", "a", "c", "a", "b"]) await get(key);
  expect(loads).toEqual(["a", "b", "c", "b"]);
});

test("requests that come together load once, and a missing file is looked for again", async () => {
  const { get, loads } = cacheOf(25);
  await Promise.all([get("a"), get("a"), get("missing")]);
  await get("missing");
  expect(loads).toEqual(["a", "missing", "missing"]);
});
