import type { AdTags } from "~/domain/ads/identity";
import { touchValueLimit } from "~/domain/visits/tag-value";
import { type Cell, Refusal } from "./refusal";
import type { Table } from "./table";
import { isBlank } from "./totals";

function readName(cell: Cell): string {
  const name = cell.value
    .replace(/[\t\r\n]+/g, " ")
    .replace(/\p{Cc}/gu, "")
    .normalize()
    .trim();
  if (name.length > touchValueLimit) throw new Refusal("name_too_long", cell);
  return name;
}

/**
 * A spreadsheet keeps fifteen digits of a number. An id that went through one, as `1.2021E+17` or
 * with zeros at its end, could be that of several ads, and so counts as none.
 */
function readId({ value }: Cell): string {
  const id = value.replace(/^(?:[a-z]{1,2}:|'|=")|"$/g, "");
  return /^(?=.*\d)[\w-]{1,64}$/.test(id) && !/^\d{15}0{2,}$|^0$|^\d+e\d+$/i.test(id) ? id : "";
}

export function readTags(table: Table, index: number, isForAllAds: boolean): AdTags {
  const campaign = readName(table.cell(index, "campaign"));
  if (isBlank(campaign)) throw new Refusal("campaign_missing", { row: table.rows[index] });
  const ad = readName(table.cell(index, "ad"));
  return {
    campaign,
    ad: isForAllAds || isBlank(ad) ? "" : ad,
    campaignId: readId(table.cell(index, "campaignId")),
    adId: isForAllAds && ad ? "" : readId(table.cell(index, "adId")),
  };
}
