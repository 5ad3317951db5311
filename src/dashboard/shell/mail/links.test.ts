import { expect, test } from "vitest";
import { seriesNames } from "~/domain/mail/mail";
import { mailDestination } from "~/domain/mail/mail-destination";
import { settingsFrom } from "~/domain/settings/schema";
import { resolveSite } from "~/site/resolve-site";
import { describeLink } from "./links";

const settings = settingsFrom({});
const site = resolveSite(settings);

test.each([...seriesNames, "mailing"])(
  "%s without a link is said to lead where it does",
  (series) => {
    const reader = { language: "nl", market: "nl", promisedTrial: false };
    const shop = { settings, now: Date.now(), purchases: 0 };
    const { href, plan } = mailDestination(site, shop, { series }, reader);
    const words = describeLink({ series }, settings, "en");
    expect([/offer/.test(words), /home page/.test(words)]).toEqual([
      plan !== undefined,
      href === "/",
    ]);
  },
);
