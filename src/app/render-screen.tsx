import { renderToStaticMarkup } from "react-dom/server";
import { AdminDocument } from "~/dashboard/admin-document";
import type { RenderScreen } from "~/domain/reports/screens";
import { HeadBasics } from "./document-head";
import stylesheet from "./styles/admin.css?inline";

/** The dashboard is plain HTML: none of its code is sent to any browser as React. */
export const renderScreen: RenderScreen = (frame, screen) => {
  const head = (
    <>
      <HeadBasics />
      <style>{stylesheet}</style>
    </>
  );
  return `<!DOCTYPE html>${renderToStaticMarkup(<AdminDocument frame={frame} screen={screen} head={head} />)}`;
};
