import { expect, test, vi } from "vitest";
import { standardSeries } from "~/domain/mail/resolve-series";
import { formIn, testDashboard } from "../../../tests/support/dashboard";
import { testSmtpServer } from "../../../tests/support/storage";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

const path = "/admin/mail/edit";
const editor = `${path}?series=signup&step=how&language=nl`;
const review = "/admin/publish?document=mail:signup";
const subject = "steps.how.texts.nl.subject";
const ours = standardSeries.signup.steps[0].texts.nl;
const builtIn = Object.fromEntries(
  Object.entries(ours).map(([part, text]) => [
    `steps.how.texts.nl.${part}`,
    text.replaceAll("\n", "\r\n"),
  ]),
);

async function testEditor(written = {}, variables = {}) {
  const dashboard = await testDashboard(written, variables);
  const form = formIn(await dashboard.open(editor), path);
  return {
    ...dashboard,
    /** Sends the form as it was first shown, with these fields changed. */
    type: (typed = {}) =>
      dashboard.press(form, { ...builtIn, "steps.how.enabled": "", stamp: "", ...typed }),
    draft: async () => (await dashboard.content.read("mail:signup")).draft,
  };
}

test("only what differs from the built-in text is stored, and it can go back to that", async () => {
  const { type, draft } = await testEditor();
  await type();
  expect(await draft()).toBeUndefined();

  const { html } = await type({ [subject]: "<b>Hoi</b> {firstName}", autosave: "yes" });
  expect(await draft()).toEqual({
    steps: { how: { texts: { nl: { subject: "<b>Hoi</b> {firstName}" } } } },
  });
  expect(html).toContain("&lt;b&gt;Hoi&lt;/b&gt; Robin");
  expect(html).not.toContain("<b>Hoi");

  await type({ intent: "reset" });
  expect(await draft()).toBeUndefined();
});

test("two people's edits merge, and a clash is asked about", async () => {
  const { type, draft } = await testEditor();
  await type({ [subject]: "Van Anna" });
  const { status, html } = await type({ [subject]: "Van Bram", "steps.how.afterHours": "4" });
  expect(status).toBe(409);
  expect(html).toContain("Van Anna");
  expect((await draft()).steps.how).toEqual({
    afterHours: "4",
    texts: { nl: { subject: "Van Anna" } },
  });

  await type({ [subject]: "Van Bram", keep: subject, [`theirs:${subject}`]: "Van Anna" });
  expect((await draft()).steps.how.texts.nl.subject).toBe("Van Bram");
});

test("a mistake stays in the draft beside its cause, and keeps it from being published", async () => {
  const { type, open, press } = await testEditor();
  const { html } = await type({ [subject]: "Hoi {firstname}", autosave: "yes" });
  expect(html).toContain("Did you mean {firstName}?");
  expect(html).toContain("Hoi [firstname]");
  const refused = await press(formIn(await open(review), "/admin/publish"));
  expect(refused.status).toBe(422);
  expect(refused.html).toContain(`field=${subject}`);
});

test("a promised gain is pointed out beside its field", async () => {
  const { type } = await testEditor();
  const { html } = await type({ [subject]: "Gegarandeerde winst", autosave: "yes" });
  expect(html).toContain("promises a gain");
});

test("an added step is written, reviewed, published and undone", async () => {
  const { type, open, send, press, site } = await testEditor();
  const { to } = await type({ enabled: "true", intent: "add" });
  const step = new URL(to, "http://admin").searchParams.get("step");
  const blank = await open(to);
  expect(blank).toContain("This mail has no text yet");
  const parts = Object.keys(ours).map((part) => [
    `steps.${step}.texts.nl.${part}`,
    `Eigen ${part}`,
  ]);
  await press(formIn(blank, path), {
    enabled: "true",
    [`steps.${step}.afterHours`]: "240",
    [`steps.${step}.enabled`]: "",
    ...Object.fromEntries(parts),
  });

  const proposal = await open(review);
  expect(proposal).toContain("This switches on ‘Signed up, did not buy’ for people who confirm");
  expect(proposal).toContain("Mail ‘Eigen subject’");
  expect(await open((await send("/admin/preview?document=mail:signup")).to)).toContain(
    "Eigen body",
  );
  await press(formIn(proposal, "/admin/publish"));
  expect(site().mail.signup).toMatchObject({ isEnabled: true, steps: { 3: { afterHours: 240 } } });

  expect(await open("/admin/history?document=mail:signup")).toContain(
    "Switched on, Mail ‘Eigen subject’",
  );
  const restore = await open("/admin/history/restore?document=mail:signup&revision=0");
  expect(restore).toContain("People who are midway do not get the rest");
  await press(formIn(restore, "/admin/history/restore"));
  expect(site().mail.signup).toEqual(standardSeries.signup);
});

test("what the file sets is shown locked", async () => {
  const steps = { how: { texts: { nl: { subject: "Uit het bestand" } } } };
  const { open } = await testDashboard({ mail: { series: { signup: { enabled: true, steps } } } });
  const html = await open(editor);
  expect(html).toContain('value="Uit het bestand"');
  expect(html).not.toContain(`name="${subject}"`);
  expect(html).not.toContain('name="enabled"');
  expect(html).toContain("No mail server is set up");
});

test("the waiting list's mail is said to lead home", async () => {
  const { open } = await testDashboard();
  const html = await open(`${path}?series=waitlist&step=open&language=nl`);
  expect(html).toContain("The home page");
  expect(html).not.toContain("fitting offer");
});

test("a test mail holds the draft, and the screen says what the mail server did with it", async () => {
  const smtp = await testSmtpServer();
  smtp.script.recipient = (address) =>
    address.startsWith("weg") ? "550 5.1.1 No such user" : undefined;
  const dashboard = await testDashboard({ mail: { from: "hallo@example.nl" } }, smtp.variables);
  const { open, press } = dashboard;
  vi.useRealTimers();
  await dashboard.signIn();
  dashboard.startOutbox();
  await dashboard.content.save("mail:signup", [{ key: subject.split("."), to: "Mijn concept" }]);
  const form = formIn(await open(editor), `${path}/test`);
  const sendTo = async (to) => (await press(form, { to })).to;

  const accepted = await sendTo(" ik@example.nl ");
  await expect
    .poll(() => open(accepted), { timeout: 15_000 })
    .toContain("accepted the test mail for ik@example.nl");
  expect(smtp.mails[0].subject).toBe("[Test] Mijn concept");
  expect(smtp.mails[0].text).toContain("http://localhost/mail/test");

  const refused = await sendTo("weg@example.nl");
  await expect.poll(() => open(refused), { timeout: 15_000 }).toContain("No such user");
  expect(await open(refused)).toContain("refused the test mail");
  expect(await open(await sendTo("a@example.nl, b@example.nl"))).toContain(
    "That is not an e-mail address",
  );
  expect(smtp.mails).toHaveLength(1);
});

test("one account cannot send test mails without end", async () => {
  const { open, send } = await testDashboard();
  const { token, back } = formIn(await open(editor), path).fields;
  const address = editor.replace("?", "/test?");
  const sendTest = async () => (await send(address, { token, back, to: "ik@example.nl" })).to;
  expect(await open(await sendTest())).toContain("The test mail was not sent");
  await Promise.all(Array.from({ length: 19 }, sendTest));
  expect(await open(await sendTest())).toContain("Try again in ten minutes");
});

test("the sender is a setting, and a series cannot be reached through that form", async () => {
  const { open, press, content } = await testDashboard();
  const form = formIn(await open("/admin/settings/mail"), "/admin/settings/mail");
  await press(form, { "mail.from": "Wolf <a@example.nl>", "mail.series.signup.enabled": "true" });
  expect((await content.read("settings")).draft).toEqual({ mail: { from: "Wolf <a@example.nl>" } });
});
