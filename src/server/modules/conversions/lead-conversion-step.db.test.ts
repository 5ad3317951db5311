import { expect, test, vi } from "vitest";
import { testHistory } from "../../../../tests/support/history";
import { visitorFrom } from "../../../../tests/support/storage";

const consenting = () => ({
  ...visitorFrom(),
  consent: { granted: true, at: 1 },
  adMatch: { userAgent: "Phone", url: "https://funnel.example/" },
});

async function connected() {
  const history = await testHistory({}, { META_PIXEL_ID: "1", META_ACCESS_TOKEN: "t" });
  const leadEvents = async () =>
    (await history.rows("outbox"))
      .filter(({ flow }) => flow === "meta")
      .map(({ message_id, state }) => [message_id, state]);
  return { ...history, leadEvents };
}

test("a person is one Lead, and their browser repeats its id only while Meta drops repeats", async () => {
  const { submit, leadEvents } = await connected();
  const visitor = consenting();
  await submit({}, { page: "/join" });
  const first = await submit({}, { visitor });
  expect(first).not.toHaveProperty("eventId");
  for (const _ of ["sent", "sent again"]) {
    expect((await submit({}, { visitor, page: "/capture-fb" })).eventId).toBe(first.id);
  }
  vi.setSystemTime(Date.now() + 25 * 3_600_000);
  expect((await submit({}, { visitor, page: "/start-ig" })).eventId).toBeNull();
  expect(await leadEvents()).toEqual([[first.id, "pending"]]);
});

test("another browser cannot tell from its receipts that an address is known", async () => {
  const { submit, leadEvents } = await connected();
  await submit({}, { visitor: consenting() });
  for (const email of ["anna@example.com", "new@example.com"]) {
    const visitor = consenting();
    const first = await submit({ email }, { visitor, page: "/join" });
    const second = await submit({ email }, { visitor, page: "/capture-fb" });
    expect([first.eventId, second.eventId]).toEqual([undefined, first.id]);
  }
  expect(await leadEvents()).toHaveLength(2);
});

test("a trapped signup is no Lead, and does not take the place of the real one", async () => {
  const { submit, leadEvents } = await connected();
  const visitor = consenting();
  expect((await submit({ website: "x" }, { visitor })).eventId).toBeNull();
  const { id } = await submit({}, { visitor });
  expect(await leadEvents()).toEqual([[id, "pending"]]);
});

test("a Lead that is held in a burst goes when its person signs up outside one", async () => {
  const { submit, leadEvents } = await connected();
  const { id } = await submit({}, { visitor: consenting(), isBurst: true });
  await submit({}, { visitor: consenting(), page: "/join", isBurst: true });
  expect(await leadEvents()).toEqual([[id, "held"]]);
  await submit({}, { visitor: consenting(), page: "/capture-fb" });
  expect(await leadEvents()).toEqual([[id, "pending"]]);
});
