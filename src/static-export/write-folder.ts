import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmdirSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import * as v from "valibot";
import { settingsPath } from "~/server/modules/settings";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";
import { readTextFile } from "~/server/platform/text-file";

export type Files = Map<string, string | Buffer>;

/** Names the files of the last export, one to a line: the only ones that the next may touch. */
const listName = ".wolf-funnel-export";
const maxListed = 10;

const listSchema = v.array(v.pipe(v.string(), v.regex(/^([\w-][\w.-]*\/)*[\w-][\w.-]*$/)));

function earlierFiles(folder: string): string[] {
  const list = join(folder, listName);
  const names = v.safeParse(listSchema, readTextFile(list)?.split(/\r?\n/).filter(Boolean) ?? []);
  if (names.success) return names.output;
  throw new OperatorError(`${list} is not the list of an export. Export into an empty folder.`);
}

/** An empty file beside the list, while the export holds anything that the dashboard published. */
const publishedMark = `${listName}-published`;

export function wasPublished(folder: string): boolean {
  return existsSync(join(folder, publishedMark));
}

export function markPublished(folder: string, isPublished: boolean): void {
  const mark = join(folder, publishedMark);
  rmSync(mark, { force: true });
  if (isPublished) writeFileSync(mark, "");
}

/** `a/b/c.html` is in `a` and `a/b`. */
function foldersOf(name: string): string[] {
  const parent = dirname(name);
  return parent === "." ? [] : [...foldersOf(parent), parent];
}

/** What stands where this file belongs. A link counts, because it may lead out of the folder. */
function obstacleTo(name: string, folder: string, isOurs: boolean): string | undefined {
  const at = (path: string): Stats | undefined =>
    lstatSync(join(folder, path), { throwIfNoEntry: false });
  const blocked = foldersOf(name).find((path) => at(path)?.isDirectory() === false);
  if (blocked) return blocked;
  const found = at(name);
  return found && !(isOurs && found.isFile()) ? name : undefined;
}

function assertWritable(folder: string, names: string[], earlier: string[]): void {
  const obstacles = [
    ...new Set(names.flatMap((name) => obstacleTo(name, folder, earlier.includes(name)) ?? [])),
  ];
  if (obstacles.length === 0) return;
  const rest = obstacles.length > maxListed ? ` and ${obstacles.length - maxListed} more` : "";
  throw new OperatorError(
    `Nothing was written: ${folder} holds files that no export made and that this one would replace: ${obstacles.slice(0, maxListed).join(", ")}${rest}. Move them, or choose another folder.`,
  );
}

function remove(folder: string, name: string): void {
  if (obstacleTo(name, folder, true)) return;
  rmSync(join(folder, name), { force: true });
  for (const parent of foldersOf(name).reverse()) {
    const path = join(folder, parent);
    if (lstatSync(path, { throwIfNoEntry: false }) && readdirSync(path).length === 0)
      rmdirSync(path);
  }
}

function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolve(path);
}

function assertNothingPrivate(folder: string, environment: Environment): void {
  const places: [string, string][] = [
    [".", "the working folder, so your settings and .env"],
    [environment.dataDir, "DATA_DIR, so your leads"],
    [settingsPath(environment), "the settings file, so your settings"],
  ];
  for (const [path, what] of places) {
    const way = relative(realPath(folder), realPath(path));
    if (way.split(sep)[0] === ".." || isAbsolute(way)) continue;
    throw new OperatorError(
      `${folder} holds ${what} would be published with the site. Choose a folder of its own, such as "site".`,
    );
  }
}

/** Replaces an earlier export in the folder, and leaves everything else there alone. */
export function writeFolder(folder: string, files: Files, environment: Environment): void {
  assertNothingPrivate(folder, environment);
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new OperatorError(`${folder} is a file. Name a folder.`);
  }
  const earlier = earlierFiles(folder);
  const names = [...files.keys()];
  assertWritable(folder, names, earlier);

  const stale = earlier.filter((name) => !files.has(name));
  const writeList = (list: string[]): void =>
    writeFileSync(join(folder, listName), `${list.join("\n")}\n`);
  mkdirSync(folder, { recursive: true });
  // The list is written first, so that an export that is cut short can be run again.
  writeList([...names, ...stale]);
  for (const [name, content] of files) {
    mkdirSync(join(folder, dirname(name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  for (const name of stale) remove(folder, name);
  writeList(names);
}
