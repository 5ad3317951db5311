import { expect, test, vi } from "vitest";
import { testDashboard } from "../../../tests/support/dashboard";
import { paymentSecrets } from "../../../tests/support/payment-events";
import { stripeSubscription, testHooks } from "../../../tests/support/subscription-events";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

test("the screens go from empty, through inferred with a notice, to reported", async () => {
  const dashboard = await testDashboard({}, paymentSecrets);
  const deliver = await testHooks(dashboard);
  const read = async (path) =>
    (await dashboard.open(`/admin${path}`)).replace(/.*<main/s, "<").replace(/(<[^>]*>|\s)+/g, " ");
  await dashboard.submit();
  vi.setSystemTime("2026-07-10T15:00Z");
  expect(await read("/subscribers")).toContain("No subscribers yet");

  const [anna, trying] = [
    stripeSubscription("anna"),
    stripeSubscription("anna", { id: "test", livemode: false }),
  ];
  await deliver(anna.paid("06-05", { reason: "create" }), anna.paid("07-05"), trying.paid("07-10"));
  const inferred = await read("/subscribers");
  expect(inferred).toContain("MRR €50 the same as last month Subscribers 1 0 cancelling");
  expect(inferred).toContain("Inferred from payments: 1 of 1");
  for (const screen of [inferred, await read("")]) {
    expect(screen).toContain("to your webhook at Stripe: customer.subscription.created");
  }
  const person = "/leads/person?email=anna@example.com";
  expect(await read(person)).toMatch(/Subscription Inferred Active .* Paid until 5 Aug 2026/);
  expect(await read(person)).toMatch(/Subscription Test Inferred Active .* Renewal Test /);

  await deliver(anna.state("updated", "07-08", "active", "08-05", { cancel_at_period_end: true }));
  const reported = await read("/subscribers");
  expect(reported).toContain("Subscribers 1 1 cancelling");
  expect(reported).not.toMatch(/Inferred|webhook/);
  expect(await read(person)).toMatch(
    /Subscription cancelled 8 Jul 2026, 14:00 · ends on 5 Aug 2026/,
  );
});
