import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { questionIds } from "~/domain/survey/survey";

const { callWebhook } = vi.hoisted(() => ({ callWebhook: vi.fn() }));
vi.mock("./webhooks", () => ({ callWebhook, webhooksOf: () => ["one", "other"] }));
vi.mock("~/browser/tracking/consent", () => ({ currentConsent: () => null }));
vi.mock("~/domain/delivery/webhook-payloads", () => ({ answerPayload: () => ({}) }));

const pageEvents = { set: "questionnaire", flow: "questionnairefb" };
const plan = { eventPages: [{ path: "/questionnaire-fb", language: "nl", events: pageEvents }] };

const silence = () => new Promise(() => {});

beforeEach(() => {
  vi.stubGlobal("document", { querySelector: () => ({ content: JSON.stringify(plan) }) });
  const stored = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored.get(key),
    setItem: stored.set.bind(stored),
  });
});
afterEach(() => vi.unstubAllGlobals());

async function openPage(webhook, onLine = true) {
  const page = new EventTarget();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("navigator", { onLine });
  callWebhook.mockReset().mockImplementation(webhook);
  vi.resetModules();
  const { sendEvents } = await import("./send-events");
  const events = [{ id: "a", type: "flow", page: "/questionnaire-fb", name: questionIds[0] }];
  return {
    send: () => sendEvents({ events }),
    leave: () => page.dispatchEvent(new Event("pagehide")),
  };
}

test.for([
  ["failed before", true, 2],
  ["leaves while offline", false, 2],
  ["first leaves as the page closes", true, 0],
] as const)(
  "the next page knows whether to repeat a call that %s",
  async ([how, onLine, repeats]) => {
    const page = await openPage(async () => false, onLine);
    if (how === "failed before") await page.send();
    page.leave();
    expect(await page.send()).toBe(repeats === 0);

    expect(await (await openPage(async () => true)).send()).toBe(true);
    expect(callWebhook).toHaveBeenCalledTimes(repeats);
  },
);

test.for([async () => false, silence])(
  "one webhook that is down holds nothing up",
  async (down) => {
    const page = await openPage(async (url) => url === "other" || down());
    expect(await page.send()).toBe(true);
    expect(callWebhook).toHaveBeenCalledTimes(2);
  },
);
