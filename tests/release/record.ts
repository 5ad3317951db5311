// Writes the fixtures of these tests from a built release:
// node scripts/run-typescript.js tests/release/record.ts RELEASE/bin/wolf-funnel.js
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { parse, stringify } from "yaml";
import { runCommand } from "../support/funnel-process";
import { observeInterfaces } from "./observe-interfaces";
import { traceTexts } from "./trace-texts";

const bin = resolve(process.argv[3]);
const { texts } = parse((await runCommand(["texts"], { bin })).stdout);
const entries = Object.entries<string>(texts).map(
  ([key, text]) => key + [...new Set(text.match(/\{\w+\}/g))].join(""),
);

// No settings could show these: the monthly plan has a next price, so it never closes.
// Nor could they show its fallbacks, or a lifetime countdown without a date.
const unreachable =
  /\.pricing\.closed$|^nl\.lifetime-offer\.(hero\.intros|sticky\.details)\.1(\{|$)|^(en|fr|de)\.pricing\.plans\.lifetime\.deadlines\.1$/;

const groups = new Map();
for (const [entry, { shown, sent }] of await traceTexts(entries, bin)) {
  const listed = (pages: Set<string>) => [...pages].sort().join(" ") || undefined;
  if (unreachable.test(entry)) sent.clear();
  const where = shown.size > 0 ? { shownOn: listed(shown) } : { sentTo: listed(sent) };
  const id = JSON.stringify(where);
  if (!groups.has(id)) groups.set(id, { ...where, keys: {} });
  const { keys } = groups.get(id);
  const [, file, name] = /^(\w+\.[\w-]+)\.(.+)$/.exec(entry);
  keys[file] = keys[file] ? `${keys[file]} ${name}` : name;
}

const fixtures = { texts: [...groups.values()], interfaces: await observeInterfaces(bin) };
for (const [name, content] of Object.entries(fixtures)) {
  const yaml = stringify(content, { lineWidth: 100 });
  writeFileSync(
    `tests/fixtures/release/${name}.yaml`,
    `# Written by tests/release/record.ts.\n${yaml}`,
  );
}
