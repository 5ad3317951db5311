import type { ReactNode } from "react";
import { EntryList } from "~/dashboard/settings/form/entry-list";
import type { SettingGroup } from "~/dashboard/settings/form/setting";
import { SettingsForm } from "~/dashboard/settings/form/settings-form";
import { useCopy } from "~/dashboard/shell/context";
import { Note } from "~/dashboard/shell/parts/note";
import { sectionsCopy } from "./copy";

const settings: SettingGroup = {
  politician: {},
  "transaction.type": {},
  "stock.ticker": {},
  "stock.name": {},
  "transaction.date": { kind: "date" },
  "transaction.disclosureDate": { kind: "date" },
  "transaction.amount": { pattern: "$1,001 - $15,000" },
  source: {},
};

const more: SettingGroup = {
  position: {},
  owner: {},
  "stock.type": { isOptional: true },
  "transaction.description": { isOptional: true },
  "performance.priceChangeSinceTrade": { unit: "%" },
  "performance.spyChangeSinceTrade": { unit: "%" },
};

export function TradesSection(): ReactNode {
  const text = useCopy(sectionsCopy).trades;
  return (
    <SettingsForm>
      <Note tone="plain">{text.note}</Note>
      <EntryList
        list="trades"
        addLabel={text.add}
        settings={settings}
        more={{ summary: text.more, settings: more }}
        summary={["stock.ticker", "politician", "transaction.date"]}
      />
    </SettingsForm>
  );
}
