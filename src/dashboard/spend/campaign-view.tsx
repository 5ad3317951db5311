import type { ReactNode } from "react";
import { addressOf } from "~/dashboard/shell/address";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Panel, Title } from "~/dashboard/shell/parts/panel";
import { type Column, Paging, Table } from "~/dashboard/shell/parts/table";
import { fill } from "~/domain/text/copy";
import type { RecordedCampaign, SpendSelection } from "~/server/modules/spend";
import { campaignPath, spendPath, wholeCampaign } from "./addresses";
import { spendCopy } from "./copy";
import { pageOf } from "./paging";
import { Remove, SpendTable } from "./parts";

/** One campaign's spend by ad and by day, or one ad's by day. */
export function CampaignView({
  name,
  ads,
  days,
  selection,
}: RecordedCampaign & { selection: SpendSelection }): ReactNode {
  const text = useCopy(spendCopy);
  const { copy, format, query, may } = useDashboard();
  const campaign = { platform: selection.platform, campaign: selection.campaign };
  const isOneAd = selection.ad !== undefined;
  const shownAd = isOneAd ? selection.ad || wholeCampaign : undefined;
  const showsAds = !isOneAd && ads.some(({ key }) => key !== "");
  const [adPage, dayPage] = [pageOf(showsAds ? ads : [], query), pageOf(days, query)];
  const labelFor = (cents: number): string =>
    fill(text.removeAmount, { amount: format.exactMoney(cents) });
  const total = format.exactMoney(days.reduce((sum, { cents }) => sum + cents, 0));
  const back = isOneAd
    ? { href: addressOf(campaignPath, campaign), label: name }
    : { href: spendPath, label: text.title };
  const removal: Column<(typeof days)[number]> = {
    heading: text.remove,
    cell: ({ day, cents }) => (
      <Remove values={{ ...campaign, ad: shownAd, day }} label={labelFor(cents)} />
    ),
    isFigure: true,
    place: "line",
  };
  return (
    <>
      <Title back={back} text={`${text.platforms[selection.platform]} · ${total}`}>
        {isOneAd ? ads[0]?.name || text.wholeCampaign : name}
      </Title>
      {showsAds && (
        <Panel heading={text.byAd}>
          <SpendTable
            rows={adPage.shown}
            first={[
              {
                heading: copy.dimensions.ad,
                cell: (ad) => (
                  <a
                    href={addressOf(campaignPath, { ...campaign, ad: ad.key || wholeCampaign })}
                    className="link font-semibold"
                  >
                    {ad.name || text.wholeCampaign}
                  </a>
                ),
              },
            ]}
            last={{
              heading: text.remove,
              cell: ({ key, cents }) => (
                <Remove
                  values={{ ...campaign, ad: key || wholeCampaign }}
                  label={labelFor(cents)}
                />
              ),
            }}
          />
        </Panel>
      )}
      <Panel heading={text.byDay}>
        <Table
          rows={dayPage.shown}
          columns={[
            { heading: text.day, cell: ({ day }) => format.days(day, day) },
            {
              heading: text.cost,
              cell: ({ cents }) => format.exactMoney(cents),
              isFigure: true,
              place: "corner",
            },
            ...(may("spend:write") ? [removal] : []),
          ]}
        />
      </Panel>
      <Paging next={adPage.next ?? dayPage.next} />
    </>
  );
}
