import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { cleanUpFunnels, type Funnel, startFunnel } from "../support/funnel-process";
import { postLead, send } from "../support/http-client";
import { type Receiver, startReceiver } from "../support/receiver";

let receiver: Receiver;
let funnel: Funnel;

beforeAll(async () => {
  receiver = await startReceiver();
  const destinations = [{ name: "quiz", url: `${receiver.url}/quiz`, flows: ["challengefb"] }];
  funnel = await startFunnel({ settings: { destinations }, env: { WEBHOOK_URL: receiver.url } });
});
afterAll(async () => {
  cleanUpFunnels();
  await receiver.close();
});

const address = () => `${randomUUID()}@example.com`;

async function enter(fields: object = {}) {
  const reply = await postLead(funnel.url, {
    page: "/challenge",
    name: "Zoë Proef",
    email: address(),
    ...fields,
  });
  return reply.json().shareCode;
}

async function entriesOf(code: string) {
  return (await send(`${funnel.url}/api/entries/${code}`)).json().entries;
}

function postEvents(events: object[], sessionId = randomUUID(), site = funnel.url) {
  return send(`${site}/api/events`, { body: JSON.stringify({ sessionId, events }) });
}

function guess(changes: object = {}) {
  return {
    id: randomUUID(),
    type: "flow",
    page: "/challenge-fb",
    name: "schultz_guess",
    answer: "100",
    ...changes,
  };
}

describe("entries", () => {
  it("gives one person one entry, whatever the letter case or variant", async () => {
    const email = address();
    const sessionId = randomUUID();
    const code = await enter({ email: email.toUpperCase(), sessionId });
    expect(await enter({ email, sessionId, page: "/challengefb", referredBy: code })).toBe(code);
    expect(await enter({ email })).toBeUndefined();
    await enter({ email: email.replace("@", "+2@"), referredBy: code });
    expect(await entriesOf(code)).toBe(1);
  });

  it("counts each friend once, by link or typed address, up to two", async () => {
    const [email, friend] = [address(), address()];
    const typed = {
      enableFriends: true,
      friend1Name: "Sam",
      friend1Email: friend,
      friend2Name: "Ik",
      friend2Email: email,
    };
    const code = await enter({ email, ...typed });
    expect(await entriesOf(code)).toBe(1);
    await enter({ email: friend.toUpperCase() });
    await enter({ email: friend, referredBy: code });
    expect(await entriesOf(code)).toBe(2);
    await enter({ referredBy: code });
    await enter({ referredBy: code });
    expect(await entriesOf(code)).toBe(3);
  });

  it("earns nothing from someone who had joined already", async () => {
    const email = address();
    await enter({ email });
    const code = await enter();
    await enter({ email, referredBy: code });
    expect(await entriesOf(code)).toBe(1);
  });

  it("ignores typed friends while the toggle is off", async () => {
    const friend = address();
    const code = await enter({ friend1Name: "Sam", friend1Email: friend });
    await enter({ email: friend });
    expect(await entriesOf(code)).toBe(1);
  });

  it("holds back a flagged friend, with both calls and their answers, until release", async () => {
    const code = await enter();
    const [email, sessionId] = [address(), randomUUID()];
    await enter({ page: "/challenge-fb", email, sessionId, referredBy: code, website: "x" });
    await postEvents([guess()], sessionId);
    const theirs = ({ body }) => body.meta.session_id === sessionId;
    expect(await entriesOf(code)).toBe(1);
    expect(receiver.requests.filter(theirs)).toEqual([]);

    await funnel.command("release", email);
    await receiver.waitFor(
      (request) => theirs(request) && request.body.question_id === "schultz_guess",
    );
    const calls = receiver.requests.filter(theirs);
    expect(calls.map(({ body }) => body.question_id ?? body.step)).toEqual([
      "challenge_form",
      "form_submission_fb",
      "schultz_guess",
    ]);
    expect(new Set(calls.map(({ headers }) => headers["webhook-id"])).size).toBe(3);
    expect(await entriesOf(code)).toBe(2);
  });

  it("knows nothing of a made-up code", async () => {
    expect((await send(`${funnel.url}/api/entries/${"0".repeat(24)}`)).status).toBe(404);
  });
});

describe("events", () => {
  it("go to their flow's destination once, while form steps stay here", async () => {
    const sessionId = randomUUID();
    const step = {
      ...guess(),
      type: "form_step",
      form: "quiz",
      step: "guess1",
      outcome: "completed",
      elapsedMs: 5,
    };
    const events = [step, guess()];
    await Promise.all([postEvents(events, sessionId), postEvents(events, sessionId)]);
    await postEvents([guess({ name: "completed" })], sessionId);

    const theirs = ({ body }) => body.session_id === sessionId;
    await receiver.waitFor(
      (request) => theirs(request) && request.body.question_id === "completed",
    );
    expect(
      receiver.requests.filter(theirs).map(({ path, body }) => [path, body.question_id]),
    ).toEqual([
      ["/hook/quiz", "schultz_guess"],
      ["/hook/quiz", "completed"],
    ]);
  });

  it("names what is wrong with each bad one and keeps the rest", async () => {
    const bad = [
      { name: "challenge_form" },
      { name: "timestamp_start" },
      { page: "/capture" },
      { page: "/x" },
      { id: "1" },
      { answer: 5 },
      { type: "x" },
    ];
    const reply = await postEvents([guess(), ...bad.map(guess)]);
    expect(reply.json().accepted).toBe(1);
    expect(reply.json().rejected.map(({ error }) => error)).toEqual([
      "name_unknown",
      "name_unknown",
      "name_unknown",
      "page_unknown",
      "id_invalid",
      "answer_invalid",
      "type_unknown",
    ]);
    expect((await postEvents([null])).status).toBe(422);
    expect((await postEvents(Array.from({ length: 51 }, () => guess()))).status).toBe(413);
    expect((await send(`${funnel.url}/api/events`, { body: "{" })).status).toBe(400);
  });

  it("never use up the allowance for leads", async () => {
    const { url } = await startFunnel({
      settings: { limits: { eventsPerMinute: 2, leadsPerMinute: 1 } },
    });
    expect((await postEvents([guess(), guess()], undefined, url)).status).toBe(200);
    expect((await postEvents([guess()], undefined, url)).status).toBe(429);
    expect((await postLead(url)).status).toBe(200);
  });
});
