import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { unusedEvents } from "./unused-events";

it("skips no event that a visitor's component has a handler for", () => {
  const handled = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((file) => /^(site|ui)\/.*(?<!\.test)\.tsx?$/.test(file))
    .flatMap((file) =>
      Array.from(readFileSync(`src/${file}`, "utf8").matchAll(/\bon([A-Z]\w+)/g), ([, name]) => ({
        file,
        event: name.toLowerCase(),
      })),
    );
  expect(handled).toContainEqual({ file: "ui/dialog.tsx", event: "pointerdown" });
  expect(handled.filter(({ event }) => unusedEvents.test(event))).toEqual([]);
});
