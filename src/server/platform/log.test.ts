import { expect, test } from "vitest";
import { createLog } from "./log";

test("addresses are masked in messages, fields and errors, and an error's extras are dropped", () => {
  const lines = [];
  const log = createLog("info", { write: (line) => lines.push(line) });
  const cause = new Error("connect to 203.0.113.9:443 or [2001:db8::1]:443 failed");
  const err = Object.assign(new Error("o'test@example.com exists", { cause }), {
    code: "E_UNIQUE",
    detail: "Zoë Proef",
  });
  log.error({ err, paths: ["/x/zoe%40example.com"], at: "12:30:15" }, "For zoe@example.com");

  expect(lines[0]).not.toMatch(/example\.com|o'test|Proef|203\.0|db8/);
  expect(JSON.parse(lines[0])).toMatchObject({
    level: "error",
    msg: "For [address]",
    paths: ["/x/[address]"],
    at: "12:30:15",
    err: {
      code: "E_UNIQUE",
      message: "[address] exists",
      stack: expect.stringMatching(/log.test/),
    },
  });
});
