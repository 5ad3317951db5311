import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const manual = readdirSync("docs", { recursive: true })
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

const proseOf = (file: string) => readFileSync(file, "utf8").replace(/^ *```.*?^ *```/gms, "");

function linksIn(file: string) {
  return [...proseOf(file).matchAll(/\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g)].map(([, to, anchor]) => ({
    file,
    to: to ? join(dirname(file), to) : file,
    anchor,
  }));
}

/** As GitHub makes them. */
function anchorsIn(file: string) {
  return [...proseOf(file).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test("every link in the manual leads to a file, and to a heading if it names one", () => {
  const links = ["README.md", "CONTRIBUTING.md", ...manual].flatMap(linksIn);
  expect(links.filter(({ anchor }) => anchor).length).toBeGreaterThan(100);
  expect(
    links.filter(
      ({ to, anchor }) => !existsSync(to) || (anchor && !anchorsIn(to).includes(anchor)),
    ),
  ).toEqual([]);
});

test("the README leads to every page", () => {
  const listed = linksIn("README.md").map(({ to }) => to);
  expect(manual.filter((page) => !listed.includes(page))).toEqual([]);
});

test("every page of the docs that the product or its code names exists", () => {
  const files = ["src", "scripts", "bench"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((name) => /\.(tsx?|js|yaml)$/.test(name));
  const named = [...files, "compose.yaml"].flatMap(
    (file) => readFileSync(file, "utf8").match(/\bdocs\/[\w/-]+\.md/g) ?? [],
  );
  expect(named).toContain("docs/reference/backup.md");
  expect(named.filter((page) => !existsSync(page))).toEqual([]);
});

const textsIn = (copy) =>
  typeof copy === "string" ? [copy] : Object.values(copy ?? {}).flatMap(textsIn);

test("what the operator's chapters set in bold is what the English dashboard says", () => {
  const copies = Object.values(import.meta.glob("../src/dashboard/**/*copy.ts", { eager: true }));
  const english = copies.flatMap(Object.values).flatMap((copy) => textsIn(copy.en));
  const said = new Set(["NL", "EN", ...english.map((text) => text.replace(/[:.]$/, ""))]);
  const names = manual
    .filter((page) => /^docs\/\d-/.test(page))
    .flatMap((page) => [...proseOf(page).matchAll(/\*\*(.+?)\*\*/g)])
    .flatMap(([, name]) => name.split(" › "));
  expect(names).toContain("Publish and go live");
  expect(names.filter((name) => !said.has(name))).toEqual([]);
});
