import { promisesTrial } from "~/domain/catalogue/promised-trial";
import { personalLink } from "~/domain/challenge/entry-status";
import { isRequested, type MailContent, type MailOrigin } from "~/domain/mail/mail";
import type { MailReader, MailRendering, RenderedMail } from "~/domain/mail/mail-context";
import { marketOf } from "~/domain/site/page";
import { amsterdamMonth } from "~/domain/time/amsterdam-time";
import { type MailLinks, sampleLinks } from "~/server/modules/recipients";
import type { RenderServices } from "./mail-services";
import { sourceOf } from "./mail-source";
import { hasBought } from "./purchases";
import { readMail, type StoredMail, startOf } from "./stored-mail";

type ReaderServices = Omit<RenderServices, "renderers">;

async function shareUrlOf(services: ReaderServices, mail: StoredMail): Promise<string | undefined> {
  const entry = await services.database.read
    .selectFrom("challenge_entries")
    .select("share_code")
    .where("person_id", "=", mail.person_id)
    .where("round", "=", amsterdamMonth(startOf(mail)))
    .orderBy("id", "desc")
    .executeTakeFirst();
  const site = services.site();
  const page =
    site.find(site.presentPath(mail.page)) ?? site.pages.find(({ role }) => role === "challenge");
  return entry && page && personalLink(services.origin() + page.path, entry.share_code);
}

function awaitsConfirmation(mail: StoredMail, now: number): boolean {
  const endedAt = mail.opt_in_confirmed_at ?? mail.opt_in_withdrawn_at;
  const hasEnded = endedAt !== null && (mail.sent_at === null || endedAt <= now);
  return isRequested(mail.series) && mail.opt_in_at !== null && !hasEnded;
}

async function readerOf(
  services: ReaderServices,
  mail: StoredMail,
  now: number,
): Promise<MailReader> {
  const site = services.site();
  const page = site.findAny(mail.page);
  const shop = { settings: site.settings, now, purchases: services.counts().purchases };
  const hasLongTrial = page?.form?.payload === "trial";
  const promisedTrial =
    (hasLongTrial || (page !== undefined && promisesTrial(site, page, shop))) &&
    !(await hasBought(services.database.read, mail));
  return {
    name: mail.name,
    language: mail.language,
    market: mail.market ?? marketOf(page ?? { language: mail.language }),
    promisedTrial,
    hasTicked: awaitsConfirmation(mail, now),
    plan: mail.plan ?? (promisedTrial && hasLongTrial ? "trial-30" : undefined),
    shareUrl: mail.series === "entry" ? await shareUrlOf(services, mail) : undefined,
  };
}

export interface OpenedMail extends Pick<MailOrigin, "series"> {
  /** Undefined when its step has been removed since. */
  content: MailContent | undefined;
  reader: MailReader;
}

/** What decides where a mail's button leads today. Undefined once its person is gone. */
export async function openMail(
  services: ReaderServices,
  id: string,
): Promise<OpenedMail | undefined> {
  const mail = await readMail(services.database.read, id);
  if (!mail) return undefined;
  const source = await sourceOf(services.database.read, services.site(), mail);
  const reader = await readerOf(services, mail, Date.now());
  return { series: mail.series, content: source?.content, reader };
}

export async function renderStored(
  services: RenderServices,
  mail: StoredMail,
  content: MailContent,
  links: MailLinks,
): Promise<MailRendering> {
  const now = mail.sent_at ?? Date.now();
  return services.renderers.renderMail({
    site: services.site(),
    origin: services.origin(),
    counts: services.counts(),
    now,
    series: mail.series,
    content,
    reader: await readerOf(services, mail, now),
    ...links,
  });
}

/**
 * A mail in today's wording, with links that change nothing. Undefined when its person, its text or
 * its offer is gone.
 */
export async function previewMail(
  services: RenderServices,
  id: string,
): Promise<RenderedMail | undefined> {
  const mail = await readMail(services.database.read, id);
  const source = mail && (await sourceOf(services.database.read, services.site(), mail));
  if (!mail || !source) return undefined;
  const links = sampleLinks(services.origin());
  const rendering = await renderStored(services, mail, source.content, links);
  if (rendering.status !== "ready") return undefined;
  return { ...rendering.mail, subject: mail.subject ?? rendering.mail.subject };
}
