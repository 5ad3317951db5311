import type { ReactNode } from "react";
import {
  checklistPath,
  fieldAddress,
  goLivePath,
  toPreviewPath,
} from "~/dashboard/settings/addresses";
import { useDraft } from "~/dashboard/settings/draft";
import { plansCopy } from "~/dashboard/settings/plans/copy";
import type { ChangeGroup } from "~/dashboard/shell/changes/change-groups";
import { ChangeList } from "~/dashboard/shell/changes/change-list";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Badge, Note } from "~/dashboard/shell/parts/note";
import { Panel, Title } from "~/dashboard/shell/parts/panel";
import { PostForm } from "~/dashboard/shell/parts/post-form";
import { labelOf } from "~/dashboard/shell/setting-names/setting-names";
import { plansOf } from "~/domain/catalogue/market-plans";
import { currentOffer } from "~/domain/catalogue/offers";
import { languages, type Market } from "~/domain/text/language";
import { launchCopy } from "./copy";

/** Each price that can be paid, so that no example of ours goes live unseen. */
function MarketPrices({ market }: { market: Market }): ReactNode {
  const text = useCopy(launchCopy).confirm;
  const { intervals, included, excluded } = useCopy(plansCopy);
  const vat = { included, excluded };
  const { language, format } = useDashboard();
  const { settings } = useDraft().site;
  const shop = { settings: { ...settings, mode: "live" as const }, now: Date.now() };
  const plans = plansOf(settings, market)
    .map((plan) => ({ ...plan, offer: currentOffer(shop, market, plan.id) }))
    .filter(({ offer }) => !offer.closed);
  if (!settings.markets[market].enabled || plans.length === 0) return null;
  return (
    <div className="text-sm">
      <h3 className="pb-1.5 font-semibold">
        {labelOf(["markets", market], language)}{" "}
        <span className="font-normal text-muted">· {vat[settings.markets[market].vat]}</span>
      </h3>
      {plans.map(({ id, name, interval, price, examples, offer }) => (
        <a
          key={id}
          href={fieldAddress(`markets.${market}.plans.${id}.price`, "launch")}
          className="flex items-center gap-2 border-t py-2 hover:bg-light"
        >
          <span className="min-w-0 grow wrap-anywhere">
            {name ?? labelOf(["markets", market, "plans", id], language)}
            <span className="block text-xs text-muted">
              {id === "trial" || id === "trial-30" ? text.afterTrial : intervals[interval]}
            </span>
          </span>
          {examples.includes(offer.price === price ? "price" : "next") && (
            <Badge tone="warning">{text.examplePrice}</Badge>
          )}
          <b className="tabular-nums">{format.money(offer.price)}</b>
        </a>
      ))}
    </div>
  );
}

function Confirm({
  action,
  label,
  version,
}: {
  action: string;
  label: string;
  version?: number;
}): ReactNode {
  const { back } = useCopy(launchCopy).confirm;
  return (
    <PostForm
      action={action}
      values={{ version: version?.toString() }}
      className="sticky bottom-0 -mx-5 flex gap-2 bg-light px-5 py-3 max-sm:*:px-3 md:mx-0 md:px-0"
    >
      <button type="submit" className="button button-primary">
        {label}
      </button>
      <a href={checklistPath} className="button button-outline">
        {back}
      </a>
    </PostForm>
  );
}

export function GoLiveView({
  groups,
  isOutdated,
}: {
  groups: ChangeGroup[];
  isOutdated: boolean;
}): ReactNode {
  const { confirm: text, title } = useCopy(launchCopy);
  const { version } = useDraft().document;
  return (
    <div className="mx-auto grid w-full max-w-3xl grid-cols-1 gap-5">
      <Title back={{ href: checklistPath, label: title }} text={text.liveText}>
        {text.liveTitle}
      </Title>
      {isOutdated && (
        <Note tone="warning" role="alert">
          {text.outdated}
        </Note>
      )}
      <Panel heading={text.effects}>
        <ul className="grid list-disc gap-1 pl-5 text-sm">
          <li>{text.ribbon}</li>
          <li>{text.examples}</li>
        </ul>
      </Panel>
      <Panel heading={text.prices} text={text.pricesText}>
        <div className="grid grid-cols-[repeat(auto-fit,minmax(min(17rem,100%),1fr))] gap-x-8 gap-y-4">
          {languages.map((market) => (
            <MarketPrices key={market} market={market} />
          ))}
        </div>
      </Panel>
      <Panel heading={text.changes} text={groups.length === 0 && text.noChanges}>
        {groups.length > 0 && <ChangeList groups={groups} />}
      </Panel>
      <Confirm action={goLivePath} label={text.submit} version={version} />
    </div>
  );
}

export function ToPreviewView(): ReactNode {
  const { confirm: text, title } = useCopy(launchCopy);
  return (
    <div className="mx-auto grid w-full max-w-3xl grid-cols-1 gap-5">
      <Title back={{ href: checklistPath, label: title }} text={text.previewOnly}>
        {text.previewTitle}
      </Title>
      <Note tone="warning">{text.previewText}</Note>
      <Confirm action={toPreviewPath} label={text.previewSubmit} />
    </div>
  );
}
