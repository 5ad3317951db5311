import { type ClaimView, formatClaim, isShown } from "~/domain/catalogue/claims";
import { directCheckout } from "~/domain/catalogue/direct-checkout";
import type { Shop } from "~/domain/catalogue/offers";
import { currentOffer, type Offer, totalPrice } from "~/domain/catalogue/offers";
import { checkoutPath, type PlanId } from "~/domain/catalogue/plans";
import type { ClaimId } from "~/domain/settings/claims";
import type { Settings } from "~/domain/settings/schema";
import { marketOf, type PageRole, translatedRoles } from "~/domain/site/page";
import type { PageContext } from "~/domain/site/page-context";
import {
  type CopyValues,
  fill,
  mapTexts,
  placeholdersIn,
  withoutWithheld,
} from "~/domain/text/copy";
import { copyValues, isPlanPlaceholder } from "~/domain/text/copy-values";
import { type Language, languages, type Market } from "~/domain/text/language";
import { quotesReturn } from "~/domain/text/risk-line";
import { type CopySet, isMultiline, wordingOf } from "./define-copy";
import { Footnotes } from "./footnotes";
import { valuesFor } from "./own-placeholders";
import { siteCopy } from "./render/copy";
import { isSiteWide } from "./site-wide-texts";

/** The keys of the texts in a quiz, a survey or a trial that show after its first screen. */
const laterStep =
  /^(quiz|survey|questionnaire\.finished|welcome\.(offer|completion|shortCompletion)\.)/;

/** What a section's loader draws on: its page, the catalogue, and copy with the settings filled in. */
export class PageSource {
  readonly language: Language;
  readonly market: Market;
  /** While a section loads, `texts` also holds its own. */
  settings: Settings;
  readonly live: boolean;
  readonly footnotes: Footnotes = new Footnotes();
  readonly shop: Shop;
  readonly values: CopyValues;
  /** Whether anything loaded so far would read differently once an offer changes. */
  quotesOffers: boolean = false;
  /** Whether the operator's words in the section that is loading name a return. */
  quotesReturn: boolean = false;
  /** The same for the steps that follow the page's first screen. */
  stepsQuoteReturn: boolean = false;

  constructor(readonly context: PageContext) {
    this.language = context.page.language;
    this.market = marketOf(context.page);
    this.settings = context.site.settings;
    this.live = this.settings.mode === "live";
    this.shop = { settings: this.settings, now: context.now, purchases: context.counts.purchases };
    this.values = this.valuesIn(this.shop);
  }

  /** The placeholders for texts that describe a price without selling, such as the terms. A full month leaves those standing. */
  listPrices(): CopyValues {
    return this.valuesIn({ ...this.shop, purchases: undefined });
  }

  /** A set in the page's language: as the operator words it, without what is withheld, filled in. */
  copy<Copy>(set: CopySet<Copy>, extra: CopyValues = {}): Copy {
    const values = { ...valuesFor(set, this.values), ...set.values?.(this), ...extra };
    const wording = mapTexts(this.wording(set), set.key, (text, key) => {
      const lines = isMultiline(set, key) ? text.split("\n") : [text];
      const shown = withoutWithheld(lines, values).join("\n");
      if (`${this.language}.${key}` in this.settings.texts) this.noteReturn(shown, key);
      return isMultiline(set, key) ? shown : text;
    });
    return mapTexts(withoutWithheld(wording, values), set.key, (text, key) =>
      (isMultiline(set, key) ? text.split("\n") : [text])
        .map((line) => this.fillIn(line, values))
        .join("\n"),
    );
  }

  /** A text of the page's entry, filled in. Undefined when it needs something that is withheld. */
  ownText(text: string | undefined): string | undefined {
    return this.canShow(text) ? this.fillIn(text, this.values) : undefined;
  }

  canShow(text: string | undefined): text is string {
    return Boolean(withoutWithheld(text, this.values));
  }

  /** Runs a loader with these texts, by keys without the language, in place of the site's. */
  withTexts<Loaded>(own: Readonly<Record<string, string>>, load: () => Loaded): Loaded {
    const { settings } = this;
    const texts = Object.entries(own).map(([key, text]) => [`${this.language}.${key}`, text]);
    if (texts.length > 0) {
      this.settings = { ...settings, texts: { ...settings.texts, ...Object.fromEntries(texts) } };
    }
    this.quotesReturn = false;
    const loaded = load();
    this.settings = settings;
    return loaded;
  }

  /** Whether the page has a section of this type to link to. One that waits for a plan may go. */
  has(type: string): boolean {
    return this.context.page.sections.some((data) => data.type === type && !data.needsPlan);
  }

  /** A claim to draw or set large. Undefined on a live funnel that has no source for it. */
  claim(id: ClaimId): ClaimView | undefined {
    const { value, name, source } = this.settings.claims[id];
    if (!isShown(source, this.settings)) return undefined;
    return {
      value,
      name,
      text: formatClaim(id, value, this.language),
      footnote: this.footnotes.cite(source),
    };
  }

  /** A plan as it stands now in the page's market. */
  offer(id: PlanId): Offer {
    this.quotesOffers = true;
    return currentOffer(this.shop, this.market, id);
  }

  /** Those of these plans that can be bought now. */
  onSale<Id extends PlanId>(ids: readonly Id[]): Id[] {
    return ids.filter((id) => !this.offer(id).closed);
  }

  checkoutHref(id: PlanId, paypal?: boolean): string {
    const { exported, page, site, now } = this.context;
    const options = { affiliate: page.affiliate, paypal };
    if (exported) return directCheckout({ site, now }, id, this.market, options);
    const price = this.live
      ? totalPrice(this.offer(id), this.settings.markets[this.market])
      : undefined;
    return checkoutPath(id, this.market, { ...options, price });
  }

  /** The page's present path, unless it is switched off. */
  link(path: string): string | undefined {
    const { site } = this.context;
    return site.find(site.presentPath(path))?.path;
  }

  /** The first built-in page with this role in a language, unless it is switched off. */
  linkTo(role: PageRole, language: Language = this.language): string | undefined {
    return this.context.site.pages.find(
      (page) => page.role === role && page.language === language && !page.from,
    )?.path;
  }

  /** This page in each language, or else that language's home page. */
  translations(): Translation[] {
    const role = translatedRoles.find((each) => each === this.context.page.role) ?? "home";
    return languages.flatMap((language) => {
      const href = this.linkTo(role, language);
      return href ? { language, href } : [];
    });
  }

  protected wording<Copy>(set: CopySet<Copy>): Copy {
    return wordingOf(set, this.language, this.settings, (path) => this.leadsTo(path));
  }

  /** Whether the form leads on to this page, or to a copy of it. */
  private leadsTo(path: string): boolean {
    const { site, page } = this.context;
    const next = site.find(page.form?.next?.path ?? "");
    return next !== undefined && next.role === site.findAny(path)?.role;
  }

  /** Remembers where a text of the operator's calls for the risk line. */
  private noteReturn(text: string, key: string): void {
    if (key.includes(".meta.") || !quotesReturn(text)) return;
    if (laterStep.test(key)) this.stepsQuoteReturn = true;
    else if (!isSiteWide(key)) this.quotesReturn = true;
  }

  private valuesIn(shop: Shop): CopyValues {
    return copyValues(
      shop,
      this.context.page,
      wordingOf(siteCopy, this.language, this.settings).vat,
    );
  }

  private fillIn(text: string, values: CopyValues): string {
    const words: Record<string, string> = {};
    const sources: string[] = [];
    for (const name of placeholdersIn(text)) {
      this.quotesOffers ||= isPlanPlaceholder(name, this.settings);
      const value = values[name];
      if (typeof value === "string") words[name] = value;
      else if (value?.source) {
        words[name] = value.text;
        sources.push(value.source);
      }
    }
    return fill(text, words) + this.footnotes.markFor(sources);
  }
}

export interface Translation {
  language: Language;
  href: string;
}
