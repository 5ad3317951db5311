import { randomUUID } from "node:crypto";
import { phoneHeaders } from "../../bench/support/phone";
import { openDatabaseFile } from "../support/database-file";
import { headlines } from "../support/split-tests";
import { expect, openSlowly, test } from "./fixtures";
import { deliveredLead, submitLead } from "./lead-form";

test.use({ userAgent: phoneHeaders["user-agent"] });

// Nearly everyone gets B.
const b = { headline: headlines.b, next: "/offer", weight: 1000 };
const settings = {
  pages: { "/zomer": { from: "/capture", headline: headlines.a } },
  experiments: { kop: { page: "/zomer", variants: { a: { weight: 0.01 }, b } } },
};

test("the first paint is B, and its view, lead and checkout click are one visitor's", async ({
  page,
  ownFunnel,
  receiver,
  email,
  problems,
}) => {
  const funnel = await ownFunnel({ settings, env: { WEBHOOK_URL: receiver.url } });
  // Local storage outlives the cookies, so it can hold an id that the server has not seen.
  await page.addInitScript((id) => {
    localStorage.session_id ??= id;
  }, randomUUID());
  const runScripts = await openSlowly(page, `${funnel.url}/zomer?utm_source=ig`);
  const heading = page.getByRole("heading", { level: 1 });
  await expect(heading).toHaveText(headlines.b);
  await runScripts();
  await expect(heading).toHaveText(headlines.b);

  await submitLead(page, "Zoë de Vries", email);
  await page.waitForURL("**/offer");
  const { meta } = await deliveredLead(receiver, email);
  expect(meta.experiments).toEqual({ kop: "b" });
  await page.goto(`${funnel.url}/go/monthly`);

  const database = openDatabaseFile(funnel);
  for (const table of ["exposures", "checkout_clicks"]) {
    await expect
      .poll(() => database.prepare(`select session_id from ${table}`).all())
      .toEqual([{ session_id: meta.session_id }]);
  }
  expect(problems).toEqual([]);
});
