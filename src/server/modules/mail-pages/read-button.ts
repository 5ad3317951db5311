import { currentOffer, totalPrice } from "~/domain/catalogue/offers";
import { isRequested } from "~/domain/mail/mail";
import { homeOf, type MailDestination, mailDestination } from "~/domain/mail/mail-destination";
import type { MailPageView } from "~/domain/mail/mail-page";
import { marketOf } from "~/domain/site/page";
import { hasOptIn } from "~/server/modules/leads";
import { openMail } from "~/server/modules/mail";
import { recipientStanding } from "~/server/modules/recipients";
import type { FollowedLink } from "./follow-link";
import type { Audience, Dependencies } from "./show";

/** What the button on a mail's page does at this moment. */
export interface Button extends Pick<MailPageView, "says"> {
  audience: Audience;
  destination: MailDestination;
  /** The plan and its price, by which a post shows that it was for the offer that holds now. */
  offer: string;
  /** Its mail is one that they asked for, which confirms the address. */
  confirms: boolean;
  /** The signup whose tick waits for this button. */
  tickedIn: string | null;
  /** The mail has no link of its own, and no trial to offer. */
  onlyConfirms: boolean;
  promisedTrial: boolean;
}

export async function readButton(
  dependencies: Dependencies,
  { reference, mail, audience: known }: FollowedLink,
): Promise<Button> {
  const [db, site, shop] = [
    dependencies.database.read,
    dependencies.site(),
    dependencies.pages.shop(),
  ];
  const { reader, content } = (await openMail(dependencies, reference.id)) ?? {};
  const link = content?.link;
  const audience = { ...known, market: reader?.market };
  const found =
    mail && reader && mailDestination(site, shop, { series: mail.series, link }, reader);
  const destination = found || { href: homeOf(site, audience) ?? "/" };
  const { plan } = destination;
  const market = marketOf(audience);
  const price = plan && totalPrice(currentOffer(shop, market, plan), site.settings.markets[market]);

  const confirms = mail !== undefined && isRequested(mail.series);
  const leadsOn = mail?.series === "waitlist";
  const tick = await db
    .selectFrom("submissions")
    .select("id")
    .where("id", "=", (confirms && mail.submission_id) || "")
    .where("opt_in_confirmed_at", "is", null)
    .where(hasOptIn)
    .executeTakeFirst();

  async function says(): Promise<Button["says"]> {
    if (!confirms || (leadsOn && !tick))
      return plan ? "offer" : reader && !found ? "closed" : "onward";
    const standing = await recipientStanding(db, reference.personId);
    if (standing?.confirmedAt) return tick ? "confirm" : "confirmed";
    return mail.series === "entry" && site.settings.challenge.confirmedOnly
      ? "confirmEntry"
      : "confirm";
  }
  return {
    says: await says(),
    audience,
    destination,
    offer: plan ? `${plan}-${price}` : "",
    confirms,
    tickedIn: tick?.id ?? null,
    onlyConfirms: confirms && !leadsOn && !plan && link === undefined,
    promisedTrial: reader?.promisedTrial ?? false,
  };
}
