import { Component, type ComponentType, type ReactNode, useEffect } from "react";
import type { ErrorScreenCopy } from "~/content/types/site";
import { ErrorScreen } from "~/pages/status/error-screen";
import { type Site, SiteContext } from "~/ui/site-context";
import { markAlive } from "./page-parts";

/** What a page is rendered from, on the server and again in the browser. */
export interface RootData<Props> {
  site: Site;
  props: Props;
  errorCopy: ErrorScreenCopy;
}

type PageRootProps<Props> = RootData<Props> & { Page: ComponentType<Props> };

function Alive(): ReactNode {
  useEffect(markAlive, []);
  return null;
}

/** A class, because only a class can catch what its children throw. */
export class PageRoot<Props extends object> extends Component<PageRootProps<Props>> {
  override state: { hasCrashed: boolean } = { hasCrashed: false };

  static getDerivedStateFromError(): { hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  override render(): ReactNode {
    const { site, props, errorCopy, Page } = this.props;
    if (this.state.hasCrashed) return <ErrorScreen copy={errorCopy} />;
    return (
      <SiteContext value={site}>
        <Page {...props} />
        <Alive />
      </SiteContext>
    );
  }
}
