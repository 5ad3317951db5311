import { randomUUID } from "node:crypto";
import { afterEach, expect, test, vi } from "vitest";
import { isUuid } from "~/domain/visits/visitor-cookies";
import { refuseInserts } from "../../../../../tests/support/refuse-inserts";
import { testStorage, visitorFrom } from "../../../../../tests/support/storage";

const withWebhook = () => testStorage({}, { WEBHOOK_URL: "http://127.0.0.1/never-called" });

afterEach(() => vi.useRealTimers());

test("a lead is stored as typed, with its session, campaign and opt-in", async () => {
  const { submit, rows } = await withWebhook();
  const visitor = visitorFrom("?utm_source=ig&utm_campaign=kerst");
  const typed = { firstName: " Zoë van 't Proef", email: "o'test+fb@example.com ", optIn: "on" };
  const { id } = await submit(typed, { page: "/capture-fb", visitor });
  const [stored] = await rows("submissions");
  expect(stored).toMatchObject({
    id,
    name: "Zoë van 't Proef",
    email: "o'test+fb@example.com",
    session_id: visitor.sessionId,
    first_source: "instagram",
    last_utm_campaign: "kerst",
    opt_in_wording: "Yes please (nl)",
    opt_in_at: stored.created_at,
    flag: null,
  });
  expect(await rows("outbox")).toMatchObject([{ message_id: id, person_id: stored.person_id }]);
});

test.each([false, "false", "", undefined])("optIn %j is no opt-in", async (optIn) => {
  const { submit, rows } = await withWebhook();
  await submit({ optIn });
  expect(await rows("submissions")).toMatchObject([{ opt_in_wording: null, opt_in_at: null }]);
});

test("invalid fields store nothing", async () => {
  const { submit, rows } = await withWebhook();
  const errors = { email: "email_invalid" };
  expect(await submit({ email: "anna" })).toEqual({ status: "invalid", errors });
  expect(await rows("people")).toEqual([]);
});

test("another letter case is one person with two submissions", async () => {
  const { submit, rows } = await withWebhook();
  await submit({ email: "Test@Example.com" });
  await submit({ email: "test@example.com" });
  expect(await rows("people")).toHaveLength(1);
  expect(await rows("submissions")).toHaveLength(2);
});

test("a retry after a lost reply is one submission and one delivery", async () => {
  const { submit, rows } = await withWebhook();
  const id = randomUUID();
  const results = await Promise.all([submit({ id }), submit({ id: id.toUpperCase() })]);
  expect([...results, await submit({ id })]).toEqual(Array(3).fill({ status: "stored", id }));
  expect(await rows("submissions")).toHaveLength(1);
  expect(await rows("outbox")).toHaveLength(1);
});

test("an id reused for a corrected address keeps both, each once", async () => {
  const { submit, rows } = await withWebhook();
  const id = randomUUID();
  await submit({ id, email: "anna@gmial.com" });
  const corrected = await submit({ id });
  expect(await submit({ id })).toEqual(corrected);
  expect(isUuid(corrected.id)).toBe(true);
  expect((await rows("outbox")).map((row) => row.message_id)).toEqual([id, corrected.id]);
});

test("a post without id is a repeat only when identical and within a minute", async () => {
  const { submit, rows } = await withWebhook();
  vi.setSystemTime("2026-03-01T10:00:00Z");
  const first = await submit();
  vi.setSystemTime("2026-03-01T10:00:59Z");
  expect(await submit({ id: "not a uuid" })).toEqual(first);
  await submit({ optIn: true });
  await submit({}, { page: "/join" });
  vi.setSystemTime("2026-03-01T10:01:01Z");
  await submit();
  expect(await rows("submissions")).toHaveLength(4);
});

test("leads count on their Amsterdam day, also when the clock changes", async () => {
  const { submit, rows } = await withWebhook();
  for (const time of ["2026-07-01T22:30Z", "2026-10-25T00:30Z", "2026-10-25T01:30Z"]) {
    vi.setSystemTime(time);
    await submit();
  }
  const days = (await rows("submissions")).map(({ day }) => day);
  expect(days).toEqual(["2026-07-02", "2026-10-25", "2026-10-25"]);
});

test("a lead whose delivery cannot be queued is not stored, and the error quotes nothing", async () => {
  const { database, submit, rows } = await withWebhook();
  const allow = await refuseInserts(database, "outbox", "anna@example.com");
  await expect(submit()).rejects.toThrow(/^The database could not store a lead \(\w+\)\.$/);
  expect(await rows("people")).toEqual([]);
  await allow();
  expect((await submit()).status).toBe("stored");
});

test("erasing a person takes their submissions and queued payloads along", async () => {
  const { database, submit, rows } = await withWebhook();
  await submit();
  await database.write((transaction) => transaction.deleteFrom("people").execute());
  expect([await rows("submissions"), await rows("outbox")]).toEqual([[], []]);
});

// The fingerprints are those in tests/fixtures/format-1.sqlite.
test.each([
  [
    "/capture",
    { firstName: "Waiting", email: "waiting@example.com" },
    "74166382dfab8d1cb22abb7aac77ad7a",
  ],
  [
    "/capture",
    { firstName: "Held", email: "held@example.com", website: "x" },
    "cc343ed7d73f9c55652a21dc86d215a6",
  ],
  ["/challenge", { name: "Anna Proef", optIn: true }, "18909ad5725efaddee2ca0160ab161f6"],
])("a retry on %s matches what an earlier version stored", async (page, fields, fingerprint) => {
  const { submit, rows } = await withWebhook();
  await submit(fields, { page, ownFields: [{ name: "city", type: "text", label: "Plaats" }] });
  expect(await rows("submissions")).toMatchObject([{ fingerprint }]);
});

test("the id derived for a corrected submission is the one that earlier versions derived", async () => {
  const { submit } = await withWebhook();
  const id = "01973015-6df3-722e-bea8-44db2a7b503a";
  await submit({ id });
  const corrected = await submit({ id, firstName: "Waiting", email: "waiting@example.com" });
  expect(corrected.id).toBe("8aab12c5-7b30-850a-8303-7bbb2a29d4ff");
});

test("a step that fails takes the lead along", async () => {
  const { database, submit, rows } = await withWebhook();
  const allow = await refuseInserts(database, "challenge_entries", "no entries");
  await expect(submit({ name: "Anna" }, { page: "/challenge" })).rejects.toThrow();
  expect([await rows("people"), await rows("outbox")]).toEqual([[], []]);
  await allow();
});

test("friends are neither checked nor kept once the form offers a link instead", async () => {
  const { submit, rows, changeSettings } = await withWebhook();
  const friends = { friend1Name: "Bo", friend1Email: "bo@example.com", friend2Name: "Half" };
  const enter = () =>
    submit({ name: "Anna", enableFriends: true, ...friends }, { page: "/challenge" });
  expect(await enter()).toMatchObject({ errors: { friend2Email: "friend_incomplete" } });
  changeSettings({ challenge: { friends: "link" } });
  expect(await enter()).toMatchObject({ status: "stored" });
  expect(await rows("invitations")).toEqual([]);
  expect((await rows("outbox"))[0].payload).not.toContain("bo@example.com");
});
