import { expect, test, vi } from "vitest";
import { testDashboard } from "../../../tests/support/dashboard";
import { notesOf, settingsForm } from "../../../tests/support/settings-form";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

async function saveName(length: number) {
  const { open, press, content } = await testDashboard();
  const form = settingsForm(await open("/admin/settings/company"));
  const reply = await press(form, { "company.name": "x".repeat(length) });
  return { reply, open, content, document: await content.read("settings") };
}

test("a value that is too long stays in the draft, and cannot be published", async () => {
  const { reply, open, content, document } = await saveName(5001);
  expect(notesOf(await open(reply.to), "company.name")).toContain("Shorten it to 5000");
  expect((await content.publish("settings", document.version)).status).toBe("refused");
});

test.each([
  [1_100_000, "the draft over 1 MB"],
  [2_100_000, "This form is over 2 MB"],
])("a save of %i characters is refused by its cause", async (length, cause) => {
  const { reply, document } = await saveName(length);
  expect(reply.status).toBe(413);
  expect(JSON.stringify(reply)).toContain(cause);
  expect(document.draft).toBeUndefined();
});
