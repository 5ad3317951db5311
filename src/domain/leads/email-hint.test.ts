import { expect, it } from "vitest";
import { suggestEmail } from "./email-hint";

it.each([
  ["zoe@gmial.com", "zoe@gmail.com"],
  ["Zoe@gmail.con", "Zoe@gmail.com"],
  ["zoe@gmail.co", "zoe@gmail.com"],
  ["zoe@gmail.nl", "zoe@gmail.com"],
  ["mailto:zoe@hotmail.co", "zoe@hotmail.com"],
  ["zoe@hotmal.nl", "zoe@hotmail.nl"],
  ["zoe@outloook.com", "zoe@outlook.com"],
])("suggests a repair for %s", (typed, meant) => expect(suggestEmail(typed)).toBe(meant));

it.each([
  "zoe@gmail.com",
  "zoe@mail.com",
  "zoe@hotmail.be",
  "zoe@example.com",
  "zoe@hotmail.co.uk",
  "zoe",
])("leaves %s alone", (typed) => expect(suggestEmail(typed)).toBeNull());
