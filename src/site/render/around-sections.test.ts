import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";

const read = (file) => readFileSync(file, "utf8");
const components = new Set(readdirSync("src", { recursive: true }).map((file) => `src/${file}`));

function withImports(file: string): string[] {
  const imported = Array.from(read(file).matchAll(/^import (?!type )[^;]*?from "([.~].*)"/gm))
    .map(([, path]) => `${path[0] === "~" ? `src${path.slice(1)}` : join(dirname(file), path)}.tsx`)
    .filter((path) => components.has(path));
  return [file, ...imported.flatMap(withImports)];
}

it("lists every component that a capture page's scripts can bring in", () => {
  const patterns = Array.from(
    read("src/site/render/around-sections.css").matchAll(/@source "(.*)"/g),
    ([, glob]) =>
      join("src/site/render", glob)
        .replace(/\{(.*?)\}/g, (_, names) => `(${names.replaceAll(",", "|")})`)
        .replaceAll("*", "[^/]*"),
  );
  const islands = [...components].filter((file) =>
    /^src\/(ui|site\/features\/lead-form)\/.*\.island\.tsx$/.test(file),
  );
  const styled = [...islands, "src/site/render/hydrate.tsx"]
    .flatMap(withImports)
    .filter((file) => read(file).includes("className"));
  expect(styled).toContain("src/ui/field.tsx");
  expect(styled.filter((file) => !new RegExp(`^(${patterns.join("|")})$`).test(file))).toEqual([]);
});
