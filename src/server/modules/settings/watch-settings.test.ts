import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { stringify } from "yaml";
import { readEnvironment } from "~/server/platform/environment";
import { resolveSite } from "~/site/resolve-site";
import { liveSettings } from "../../../../tests/support/live-settings";
import { watchSettings } from "./watch-settings";

const live = (overrides) => stringify(liveSettings(overrides));

const numbered = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join("");
const multiplying = `texts:\n  a0: &a0 x\n${numbered(12, (n) => `  a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]\n`)}`;

function watch(content) {
  const dir = mkdtempSync(join(tmpdir(), "wolf-watch-"));
  const file = join(dir, "funnel.yaml");
  writeFileSync(file, content);
  vi.useFakeTimers();
  onTestFinished(() => {
    vi.useRealTimers();
    rmSync(dir, { recursive: true });
  });
  const [onChange, onRefusal] = [vi.fn(), vi.fn()];
  const environment = readEnvironment({ FUNNEL_CONFIG: file });
  const watched = watchSettings({
    environment,
    source: { texts: new Map(), resolveSite },
    onChange,
    onRefusal,
  });
  function save(next, looks = 5) {
    if (next === null) rmSync(file);
    else {
      writeFileSync(`${file}~`, next);
      renameSync(`${file}~`, file);
    }
    for (let look = 0; look < looks; look++) vi.advanceTimersToNextTimer();
  }
  return { ...watched, dir, save, onChange, onRefusal };
}

test("the settings stay the same object until the content changes", () => {
  const { current, save, onChange } = watch(live());
  const before = current();
  save(live());
  expect(current()).toBe(before);
  save(live({ brand: { name: "De Vos" } }));
  expect(current().settings.brand.name).toBe("De Vos");
  expect(onChange).toHaveBeenCalledOnce();
});

test.each([
  ["a mistake", "mode: live\nspots:\n  capacity: veel", /line 3, spots.capacity: expected/],
  ["a blocker", live({ publicUrl: undefined }), /cannot go live.*publicUrl/s],
  [
    "a missing secret",
    live({ destinations: [{ name: "a", url: "https://a.test", secretEnv: "A_KEY" }] }),
    /A_KEY, which is not set/,
  ],
  ["a file over 1 MB", `# ${"a".repeat(1_000_000)}`, /over the limit of 1 MB/],
  ["a file of too many lines", "a: b\n".repeat(26_000), /line 25000: .* about 25,000 lines/],
  ["deep brackets", `a: ${"[".repeat(100_000)}`, /line 1: .* limit of 20 levels/],
  ["deep lists", "- ".repeat(100_000), /limit of 20 levels/],
  ["an alias within itself", "texts: &a\n  b: *a", /line 2: .* limit of 20 levels/],
  ["aliases that multiply", multiplying, /limit of 25,000 values/],
  ["aliases of a long text", `a: &a ${"a".repeat(100_000)}\nb: [${"*a,".repeat(30)}]`, /2 million/],
  ["a crowd of mistakes", `{${numbered(500, (n) => `k${n}: a,`)}}`, /\nAnd 450 more\.$/],
  ["an emptied file", "\n", /is empty/],
  ["a deleted file", null, /is gone/],
  ["a file cut off before its mode", "# The settings\nbrand:\n", /no longer says "mode: live"/],
])("%s is refused once, and the next good save applies", (_, content, reason) => {
  const { current, save, onRefusal } = watch(live());
  const before = current();
  save(content);
  expect(current()).toBe(before);
  expect(onRefusal.mock.calls).toEqual([[expect.stringMatching(reason)]]);
  save("mode: preview");
  expect(current().settings.mode).toBe("preview");
});

test("a file caught halfway through a save is not applied", () => {
  const { current, save, onChange } = watch("brand:\n  name: De Wolf");
  save("brand:\n  name: De V", 1);
  expect(current().settings.brand.name).toBe("De Wolf");
  save("brand:\n  name: De Vos");
  expect(onChange.mock.calls).toMatchObject([[{ settings: { brand: { name: "De Vos" } } }]]);
});

test("undoing a mistake is confirmed, and making it again is reported again", () => {
  const { save, onChange, onRefusal } = watch("mode: preview");
  for (const content of ["mode: lief", "mode: preview", "mode: lief"]) save(content);
  expect([onChange.mock.calls.length, onRefusal.mock.calls.length]).toEqual([1, 2]);
});

test("a refusal is a problem until it is mended, and quotes no value", () => {
  const { save, reportTo } = watch("mode: preview");
  const problems = { raise: vi.fn(), clear: vi.fn() };
  save("destinations:\n  - { name: a, url: hooks.test/secret }");
  reportTo(problems);
  const [[kind, { reason }]] = problems.raise.mock.calls;
  expect([kind, reason]).toEqual([
    "settingsRefused",
    expect.stringContaining("destinations.0.url"),
  ]);
  expect(reason).not.toContain("secret");
  expect(problems.clear).not.toHaveBeenCalled();
  save("mode: preview");
  expect(problems.clear).toHaveBeenCalledWith("settingsRefused");
});

test("an image that grows past its limit afterwards is refused too", () => {
  const { dir, save, onChange, onRefusal } = watch("mode: preview");
  for (const bytes of [10, 2_000_001, 10]) {
    writeFileSync(join(dir, "logo.png"), Buffer.alloc(bytes));
    save("images: { logo: logo.png }");
  }
  expect(onRefusal.mock.calls).toEqual([[expect.stringMatching(/images.logo: .* over 2 MB/)]]);
  expect(onChange).toHaveBeenCalledTimes(2);
});
