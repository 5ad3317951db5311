import type { ComponentConfig, Config, Overrides } from "@puckeditor/core";
import type { PropsWithChildren } from "react";
import type { DashboardLanguage } from "~/dashboard/shell/language";
import type { SectionKind } from "~/domain/site/outline";
import { PageFrame, PageRoot } from "./page-frame";
import { SectionBar } from "./section-bar";
import { SectionBlock } from "./section-block";

// Made once, so that a new configuration does not draw the page afresh.
const renderSection: ComponentConfig["render"] = ({ id, puck }) => (
  <SectionBlock id={id} dragRef={puck.dragRef} />
);
const root = { render: ({ children }: PropsWithChildren) => <PageRoot>{children}</PageRoot> };

/** Every kind of section is the same component: the HTML that the server has made of it. */
export function puckConfig(kinds: readonly SectionKind[], language: DashboardLanguage): Config {
  const components = kinds.map(({ type, label, isRequired }): [string, ComponentConfig] => [
    type,
    {
      label: label[language],
      inline: true,
      permissions: isRequired && { delete: false },
      render: renderSection,
    },
  ]);
  return {
    components: Object.fromEntries(components),
    root,
  };
}

export const puckOverrides: Partial<Overrides> = {
  iframe: (props) => <PageFrame {...props} />,
  actionBar: () => <SectionBar />,
};
