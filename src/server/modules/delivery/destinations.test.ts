import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { readEnvironment } from "~/server/platform/environment";
import { retryAfterMs } from "./channels/http/retry-after";
import { webhookHeaders } from "./channels/webhook/signature";
import { checkDestinations } from "./destinations";

const sign = (secret) => webhookHeaders({ id: "msg_1", body: "{}" }, secret, 1_700_000_000_000);

test("the signature matches the Standard Webhooks vector", () => {
  expect(sign("whsec_YWJjZGVmZ2hpamtsbW5vcHFyc3R1dnd4")).toEqual({
    "webhook-id": "msg_1",
    "webhook-timestamp": "1700000000",
    "webhook-signature": "v1,a164pgeDueeNhgi2HpUGVEXgDLLWFibOv1GfU3PvUtY=",
  });
});

test("any other secret is itself the key, and without one nothing is signed", () => {
  const mac = createHmac("sha256", "géheim!").update("msg_1.1700000000.{}").digest("base64");
  expect(sign("géheim!")["webhook-signature"]).toBe(`v1,${mac}`);
  expect(Object.keys(sign(undefined))).toEqual(["webhook-id", "webhook-timestamp"]);
});

test("every mistake is named, and no secret is", () => {
  const url = "https://hooks.example/1";
  const destinations = [
    { name: "crm", url, secretEnv: "CRM_SECRET" },
    { name: "crm", url },
    { name: "WEBHOOK_URL", url },
  ];
  const check = (list, variables) =>
    checkDestinations(settingsFrom({ destinations: list }), readEnvironment(variables));
  const problems = check(destinations, { WEBHOOK_SECRET: "whsec_not base64!" });
  expect(problems).toEqual([
    expect.stringMatching(/^WEBHOOK_SECRET .* base64/),
    expect.stringMatching(/CRM_SECRET, which is not set/),
    expect.stringMatching(/Two destinations are named "crm"/),
    expect.stringMatching(/"WEBHOOK_URL" is kept/),
  ]);
  expect(problems.join()).not.toContain("not base64!");
  expect(check([destinations[0]], { CRM_SECRET: "plain words" })).toEqual([]);
});

test.each([
  ["120", 120_000],
  ["Sun, 01 Mar 2026 10:00:30 GMT", 30_000],
  ["Sun Mar  1 10:00:30 2026", 30_000],
  ["Sun, 01 Mar 2026 09:00:00 GMT", null],
  ["99999999999", 86_400_000],
  ["-1", null],
  ["soon", null],
  [undefined, null],
])("Retry-After: %s", (header, wait) => {
  expect(retryAfterMs(header, Date.parse("2026-03-01T10:00Z"))).toBe(wait);
});
