import type { ReactNode } from "react";
import { Fields } from "~/dashboard/settings/form/fields";
import { SettingsForm } from "~/dashboard/settings/form/settings-form";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Panel } from "~/dashboard/shell/parts/panel";
import { describeKey } from "~/dashboard/shell/setting-names/setting-names";
import { sectionsCopy } from "./copy";

const days = { kind: "number", isOptional: true } as const;

export function PrivacySection(): ReactNode {
  const text = useCopy(sectionsCopy).privacy;
  const { language } = useDashboard();
  return (
    <SettingsForm>
      <Panel heading={describeKey(["tracking"], language)}>
        <Fields
          under="tracking"
          settings={{ countingNeedsConsent: { kind: "switch", standard: false } }}
        />
      </Panel>
      <Panel heading={describeKey(["retention"], language)} text={text.retentionText}>
        <Fields under="retention" settings={{ eventDays: days, leadDays: days }} />
      </Panel>
    </SettingsForm>
  );
}
