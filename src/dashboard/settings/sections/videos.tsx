import type { ReactNode } from "react";
import { Fields } from "~/dashboard/settings/form/fields";
import { SettingsForm } from "~/dashboard/settings/form/settings-form";
import { useCopy } from "~/dashboard/shell/context";
import { Panel } from "~/dashboard/shell/parts/panel";
import { sectionsCopy } from "./copy";

const video = { kind: "link", isWide: true } as const;

export function VideosSection(): ReactNode {
  const text = useCopy(sectionsCopy).videos;
  return (
    <SettingsForm>
      <Panel heading={text.heading} text={text.text}>
        <Fields under="videos" settings={{ main: video, vsl: video }} />
      </Panel>
    </SettingsForm>
  );
}
