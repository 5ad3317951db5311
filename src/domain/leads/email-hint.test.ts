import { expect, it } from "vitest";
import { suggestEmail } from "./email-hint";

it.each([
  ["zoe@gmial.com", "zoe@gmail.com"],
  ["Zoe@gmail.con", "Zoe@gmail.com"],
  ["zoe@hotmal.nl", "zoe@hotmail.nl"],
  ["zoe@outloook.com", "zoe@outlook.com"],
])("suggests a repair for %s", (typed, meant) => expect(suggestEmail(typed)).toBe(meant));

it.each([
  "zoe@gmail.com",
  "zoe@mail.com",
  "zoe@hotmail.be",
  "zoe@example.com",
  "zoe@gmail.co",
  "zoe",
])("leaves %s alone", (typed) => expect(suggestEmail(typed)).toBeNull());
