import { flowCopy } from "~/site/features/resume/copy";
import type { PageSource } from "~/site/page-source";
import { entryCopy } from "./copy";
import type { EntryView } from "./entry-screen";

export function loadEntry(page: PageSource): EntryView {
  const { path, partOf = path } = page.context.page;
  return {
    copy: page.copy(entryCopy),
    flow: page.copy(flowCopy),
    // Friends come from a chat, not from the ad campaign that brought this visitor.
    address: page.context.origin + (page.linkTo("challenge") ?? partOf),
    exported: page.context.exported !== undefined,
  };
}
