import type { ReactNode } from "react";
import type { DashboardRequest } from "~/dashboard/shell/request";
import type { SettingsNotice } from "./copy";
import { type Draft, DraftContext } from "./draft";
import { Layout, type LayoutProps } from "./layout";

export type SettingsRequest = DashboardRequest<SettingsNotice>;

type Showing = Omit<LayoutProps, "children"> & { status?: number };

export function showInLayout(
  request: SettingsRequest,
  draft: Draft,
  view: ReactNode,
  { status, ...layout }: Showing,
): Promise<Response> {
  return request.show(
    <DraftContext value={draft}>
      <Layout {...layout}>{view}</Layout>
    </DraftContext>,
    { title: layout.title, status },
  );
}
