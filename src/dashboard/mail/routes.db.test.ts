import { expect, test, vi } from "vitest";
import { enqueueMails } from "~/server/modules/delivery";
import { createMailWork } from "~/server/modules/mail/start-mail";
import { erase } from "~/server/modules/privacy";
import { testDashboard } from "../../../tests/support/dashboard";
import { mailTo } from "../../../tests/support/mailed";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

test("without a mail server, a signup's welcome opens as it would have looked", async () => {
  const dashboard = await testDashboard();
  const { database, submit, open, send } = dashboard;
  await submit({ firstName: "Zoë Proef" });
  const services = { ...dashboard, origin: () => "http://localhost", canSend: () => false };
  await createMailWork(services, () => {}).requested();

  const tab = await open("/admin/mail");
  expect(tab).toMatch(/No mail server is set up.*No server:\s1/s);
  expect(tab).not.toMatch(/Zoë|anna@/);
  const [link] = /\/admin\/mail\/message\?id=[\w-]+/.exec(await open("/admin/mail/latest"));
  expect(await open("/admin/leads/person?id=1")).toContain(link);
  const message = await open(link);
  expect(message).toMatch(/<iframe[^>]+srcDoc="[^"]*Hoi Zoë/i);

  await erase(database, "anna@example.com");
  expect((await send(link)).status).toBe(404);
  expect(await open("/admin/mail/latest")).not.toContain(link);
  expect(await open("/admin/mail")).toMatch(/No server:\s1/);
});

test.for([
  ["failed", "SMTP 550 5.1.1", "550 5.1.1 <No such> user", "550 5.1.1 &lt;No such&gt; user"],
  ["queued", "ECONNREFUSED", "", "ECONNREFUSED"],
  ["sent", "ECONNREFUSED", "", undefined],
] as const)("a %s mail gives its reason wherever it is shown", async (each) => {
  const [state, failure, response, reason] = each;
  const dashboard = await testDashboard();
  const { database, submit, open, rows } = dashboard;
  await submit();
  const { id, personId } = await mailTo(dashboard, "anna@example.com", { state });
  await database.write((db) => enqueueMails(db, [{ id, personId }], "requested"));
  const { id: outbox_id } = (await rows("outbox")).find((row) => row.message_id === id);
  const attempt = { outbox_id, started_at: Date.now(), duration_ms: 1, status: null };
  const attempts = [
    { ...attempt, failure: "ETIMEDOUT", response: "" },
    { ...attempt, failure, response },
  ];
  await database.write((db) => db.insertInto("attempts").values(attempts).execute());

  for (const path of ["mail/latest", `mail/message?id=${id}`, `leads/person?id=${personId}`]) {
    expect(/Reason: ([^<]*)/.exec(await open(`/admin/${path}`))?.[1], path).toBe(reason);
  }
});

test("the tab says when a switch was flipped but not published", async () => {
  const { open, content } = await testDashboard();
  expect(await open("/admin/mail")).not.toContain("Changes not published");
  const { document } = await content.save("mail:checkout", [{ key: ["enabled"], to: "true" }]);
  expect(await open("/admin/mail")).toMatch(
    /checkout<\/span> <span[^>]*>Off<\/span> <span[^>]*>Changes not published/,
  );
  await content.publish(document.id, document.version);
  expect(await open("/admin/mail")).not.toContain("Changes not published");
});

test.for([
  ["signup", "21 Jul 2026, 08:00"],
  ["welcome", "20 Jul 2026, 23:30"],
] as const)("a %s mail that falls due at night is shown for %s", async ([series, moment]) => {
  const { database, submit, open, rows } = await testDashboard();
  await submit();
  const [{ id: submission_id, person_id }] = await rows("submissions");
  const mail = { id: "planned", series, step: "how", occasion: "1", language: "nl" } as const;
  const times = { created_at: Date.now(), due_at: Date.parse("2026-07-20T23:30+02:00") };
  const row = { ...mail, ...times, person_id, submission_id, state: "waiting" } as const;
  await database.write((db) => db.insertInto("mails").values(row).execute());
  expect(await open(`/admin/leads/person?id=${person_id}`)).toContain(moment);
  expect(await open("/admin/mail/message?id=planned")).toContain(moment);
});

test.for([
  ["/admin", "Overview"],
  ["/admin/pictures", "Pages"],
  ["/admin/mail/latest", "Mail"],
  ["/admin/account", undefined],
])("%s underlines %s", async ([path, tab]) => {
  const html = await (await testDashboard()).open(path);
  const [tabs] = /<nav aria-label="Sections".*?<\/nav>/s.exec(html);
  expect(/aria-current="page".*?<\/svg>([^<]+)/.exec(tabs)?.[1]).toBe(tab);
});
