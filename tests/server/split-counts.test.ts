import { afterAll, expect, test } from "vitest";
import { openDatabaseFile } from "../support/database-file";
import { cleanUpFunnels, startFunnel } from "../support/funnel-process";
import { postForm, send } from "../support/http-client";
import { paidSession, paymentSecrets, postStripe } from "../support/payment-events";
import { formIdIn, headlines, phoneIn } from "../support/split-tests";

afterAll(cleanUpFunnels);

const experiments = {
  kop: { page: "/capture", variants: { a: {}, b: { headline: headlines.b } } },
};

test("a running server counts a visitor through to a payment elsewhere, and a bot not at all", async () => {
  const funnel = await startFunnel({ settings: { experiments }, env: paymentSecrets });
  const address = `${funnel.url}/capture`;
  const signUp = (email, page, headers) =>
    postForm(address, { firstName: "Anna Proef", email, _form: formIdIn(page) }, headers);

  const bot = { "user-agent": "Mozilla/5.0 (compatible; Googlebot/2.1)" };
  await signUp("bot@example.com", await send(address, { headers: bot }), bot);
  const anna = await phoneIn("b", address);
  await signUp("copying-bot@example.com", anna.page, bot);
  await signUp("anna@example.com", anna.page, anna.headers());
  const sale = { amount_total: 4900, customer_details: { email: "anna@example.com" } };
  await postStripe(funnel.url, paidSession(sale));

  const file = openDatabaseFile(funnel);
  const sums = file.prepare(`select variant, sum(leads) as leads, sum(revenue) as revenue
    from experiment_counts group by variant having sum(leads) > 0`);
  await expect
    .poll(() => sums.all(), { timeout: 20_000 })
    .toEqual([{ variant: 1, leads: 1, revenue: 4900 }]);
  expect(await funnel.leads()).toHaveLength(3);
});
