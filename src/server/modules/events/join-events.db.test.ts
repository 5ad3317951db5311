import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { resolveSite } from "~/site/resolve-site";
import { testStorage, visitorFrom } from "../../../../tests/support/storage";
import { readEvent } from "./read-event";
import { createEventRecorder } from "./record-events";

/** One browser, used by several people. */
async function sharedPhone() {
  const storage = await testStorage();
  const settings = settingsFrom({});
  const record = createEventRecorder({ ...storage, settings: () => settings }, () => {});
  const visitor = visitorFrom();
  return {
    submit: storage.submit,
    signUp: (who, page, run?) =>
      storage.submit({ name: "Zoë Proef", email: `${who}@example.com`, run }, { page, visitor }),
    answer(answer, run?) {
      const posted = { id: randomUUID(), type: "flow", page: "/questionnaire-fb", name: "goals" };
      return record([readEvent({ ...posted, answer, run }, resolveSite(settings), 1)], visitor);
    },
    /** Whose each answer is. Its webhook message must be theirs too. */
    async owners() {
      const [people, events, outbox] = await Promise.all(
        ["people", "events", "outbox"].map(storage.rows),
      );
      const owners = events.map(({ id, detail, person_id }) => {
        expect(outbox.find(({ message_id }) => message_id === id).person_id).toBe(person_id);
        return [detail, people.find(({ id }) => id === person_id)?.email_key.split("@")[0] ?? null];
      });
      return Object.fromEntries(owners);
    },
  };
}

test("a questionnaire after someone else's challenge waits for its own signup", async () => {
  const { signUp, answer, owners } = await sharedPhone();
  const run = randomUUID();
  const challenge = await signUp("a", "/challenge");
  await answer("survey", run);
  expect(await owners()).toEqual({ survey: null });
  await signUp("b", "/welcome", run);
  await answer("late quiz", challenge.id);
  expect(await owners()).toEqual({ survey: "b", "late quiz": "a" });
});

test("a corrected address takes the answers, also those that arrive after it", async () => {
  const { signUp, answer, owners } = await sharedPhone();
  const run = randomUUID();
  await answer("before", run);
  await signUp("typo", "/welcome", run);
  await answer("between", run);
  await signUp("right", "/welcome", run);
  await answer("after", run);
  expect(await owners()).toEqual({ before: "right", between: "right", after: "right" });
});

test("whoever starts afresh gets none of the answers that were left behind", async () => {
  const { signUp, answer, owners } = await sharedPhone();
  await answer("left behind", randomUUID());
  await signUp("b", "/welcome", randomUUID());
  expect(await owners()).toEqual({ "left behind": null });
});

test("a form outside the flow takes the latest run, unless that has its signup", async () => {
  const { signUp, answer, owners } = await sharedPhone();
  await answer("left behind", randomUUID());
  await answer("latest", randomUUID());
  await signUp("a", "/capture");
  await signUp("b", "/capture");
  expect(await owners()).toEqual({ "left behind": null, latest: "a" });
});

test("a stranger who types an entrant's address gives them no answers", async () => {
  const { submit, signUp, answer, owners } = await sharedPhone();
  await submit({ name: "Zoë Proef", email: "a@example.com" }, { page: "/challenge" });
  await answer("before");
  const { id } = await signUp("a", "/challenge");
  await answer("after", id);
  expect(await owners()).toEqual({ before: null, after: null });
});

test("an answer without a run is the latest lead's, or else the first one's", async () => {
  const { signUp, answer, owners } = await sharedPhone();
  await answer("early");
  await signUp("a", "/welcome", randomUUID());
  await signUp("b", "/capture");
  await answer("late");
  expect(await owners()).toEqual({ early: "a", late: "b" });
});
