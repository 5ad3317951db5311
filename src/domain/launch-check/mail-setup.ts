import { sequenceNames } from "~/domain/mail/mail";
import type { Site } from "~/domain/site/site";
import { type Finding, listed, prompt } from "./finding";
import { challengePages } from "./pages";

/** What the environment holds for mail, which the settings cannot tell. */
export interface MailCircumstances {
  /** A server that asks for no password is the operator's own, and will not sign for them. */
  server?: "provider" | "own";
  hasDkimKey?: boolean;
  hearsOfPayments?: boolean;
}

const freeMail =
  /^(gmail|googlemail|outlook|hotmail|live|yahoo|icloud|gmx|proton|protonmail|example)\.[a-z]+$/;

function sequencesOn({ mail }: Site): string[] {
  return sequenceNames.filter((name) => mail[name].isEnabled && mail[name].steps.length > 0);
}

function switchOf(series: string): string {
  return `mail.series.${series}.enabled`;
}

function missingServer(site: Site, { server }: MailCircumstances): Finding | undefined {
  const on = sequencesOn(site);
  if (server || (on.length === 0 && !site.settings.mail.from)) return undefined;
  const cause = on.length > 0 ? `Mail is switched on for ${listed(on)}` : "mail.from is set";
  return {
    topic: "mailServer",
    message: `${cause}, but there is no mail server, so no mail leaves. Add the line SMTP_URL= with your provider's address to the file .env.`,
    set: {},
    keys: on.length > 0 ? on.map(switchOf) : ["mail.from"],
  };
}

function missingSender({ settings }: Site, { server }: MailCircumstances): Finding | undefined {
  if (!server || settings.mail.from) return undefined;
  return {
    topic: "mailSender",
    message: "SMTP_URL is set, but no mail leaves until it has a sender.",
    set: { "mail.from": prompt("a name and an address on your own domain") },
  };
}

function missingAddress({ settings }: Site, { server }: MailCircumstances): Finding | undefined {
  if (!server || settings.publicUrl) return undefined;
  return {
    topic: "mailLinks",
    message:
      "SMTP_URL is set without a public address, so the links in a mail cannot lead readers to your site, not even to unsubscribe.",
    set: { publicUrl: prompt("the address of your site") },
  };
}

function senderDomain({ settings }: Site): string | undefined {
  return settings.mail.from?.address.split("@").at(-1)?.toLowerCase();
}

function borrowedDomain(site: Site, { server }: MailCircumstances): Finding | undefined {
  const domain = senderDomain(site);
  if (!server || !domain || !freeMail.test(domain)) return undefined;
  return {
    topic: "mailDomain",
    message: `Your mail server cannot prove that it sends for ${domain}, so its mail is refused or lands in spam.`,
    set: { "mail.from": prompt("a name and an address on your own domain") },
  };
}

function unsigned(site: Site, { server, hasDkimKey }: MailCircumstances): Finding | undefined {
  const from = senderDomain(site);
  if (!server || !from) return undefined;
  const { selector, domain = from } = site.settings.mail.dkim;
  if (hasDkimKey) {
    if (`.${from}`.endsWith(`.${domain}`) || domain.endsWith(`.${from}`)) return undefined;
    return {
      topic: "mailDkimDomain",
      message: `Mail from ${from} is signed for ${domain}. Gmail and Yahoo want the two to match.`,
      set: { "mail.dkim.domain": from },
    };
  }
  if (server === "provider" && !selector) return undefined;
  return {
    topic: "mailDkim",
    message:
      "Mail leaves without a DKIM signature, because the file .env has no DKIM_PRIVATE_KEY. Unless your mail server signs it, it may land in spam.",
    set: {},
    keys: ["mail.dkim.selector"],
  };
}

function unconfirmableDraw(site: Site, { server }: MailCircumstances): Finding | undefined {
  const { challenge, mail } = site.settings;
  if (!challenge.confirmedOnly || challengePages(site).length === 0) return undefined;
  const { isEnabled, steps } = site.mail.entry;
  if (server && mail.from && isEnabled && steps.length > 0) return undefined;
  return {
    topic: "mailDraw",
    message:
      "Only confirmed addresses enter the draw, but entrants get no mail to confirm with. That takes SMTP_URL, mail.from and mail.series.entry. Or let everyone take part.",
    set: { "challenge.confirmedOnly": false },
  };
}

function unconfirmableOptIns(site: Site): Finding | undefined {
  const { isEnabled, steps } = site.mail.welcome;
  if (sequencesOn(site).length === 0 || (isEnabled && steps.length > 0)) return undefined;
  return {
    topic: "mailWelcome",
    message:
      "A sequence goes only to people who confirmed their opt-in, and the welcome mail in which they do so is switched off.",
    set: { [switchOf("welcome")]: true },
  };
}

function unknownBuyers(site: Site, { hearsOfPayments }: MailCircumstances): Finding | undefined {
  const on = sequencesOn(site);
  if (hearsOfPayments || on.length === 0) return undefined;
  return {
    topic: "mailPayments",
    message:
      "The funnel does not hear who buys or cancels, so buyers would be mailed as if they had not bought. Set STRIPE_WEBHOOK_SECRET or WHOP_WEBHOOK_SECRET, or switch the sequences off.",
    set: Object.fromEntries(on.map((series) => [switchOf(series), false])),
  };
}

/** What keeps mail from leaving or arriving, or sends it to the wrong people. */
export function mailSetupWarnings(site: Site, circumstances: MailCircumstances): Finding[] {
  return [
    missingServer,
    missingSender,
    missingAddress,
    borrowedDomain,
    unsigned,
    unconfirmableDraw,
    unconfirmableOptIns,
    unknownBuyers,
  ].flatMap((check) => check(site, circumstances) ?? []);
}

/** For a funnel without a webhook, which might send that mail instead. */
export function unmailedWaitingList(site: Site, { server }: MailCircumstances): Finding[] {
  const { spots, mail } = site.settings;
  if (!spots.capacity || !site.pages.some(({ role }) => role === "waiting-list")) return [];
  if (server && mail.from && site.mail.waitlist.isEnabled) return [];
  return [
    {
      topic: "mailWaitingList",
      message:
        "The waiting list promises a mail when places open up. That takes SMTP_URL, mail.from and mail.series.waitlist. Or export those leads and write to them, or have a webhook do so.",
      set: {},
      keys: ["spots.capacity"],
    },
  ];
}
