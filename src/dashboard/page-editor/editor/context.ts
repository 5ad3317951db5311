import { createContext, use } from "react";
import type { DraftSession, SessionState } from "~/dashboard/page-editor/draft/draft-session";
import type { PageDraft } from "~/dashboard/page-editor/draft/page-draft";
import type { EditorStart, Rendering } from "~/dashboard/page-editor/messages";
import type { Key } from "~/domain/content/documents";
import type { OutlineSection, SectionKind } from "~/domain/site/outline";
import type { AdMatch } from "~/domain/site/page";
import type { EditorCopy } from "./copy";
import type { Row } from "./rows";
import type { EditorServer } from "./server";

export interface SectionRow extends Row {
  index: number;
  label: string;
  kind?: SectionKind;
  /** Absent until the server has rendered it. */
  rendered?: OutlineSection;
}

export type Tab = "content" | "form" | "ads" | "share";

/** A text on the canvas, and so its field. */
export interface TextPlace {
  row: string;
  key: string;
}

/** What the operator is looking at. None of it is stored. */
export interface View {
  tab: Tab;
  /** On a phone, the panel makes way for the page. */
  isPanelOpen: boolean;
  isAdding: boolean;
  width: 360 | 1280;
  /** The ad whose version the canvas shows. */
  ad?: number;
  /** The text that was clicked, until its field has taken the focus. */
  clicked?: TextPlace;
  /** The text whose field has the focus. */
  focused?: TextPlace;
  /** What has just happened to a section. With `page` it offers to undo that, until the next change. */
  notice?: { text: string; page?: PageDraft };
}

export interface Editor {
  start: EditorStart;
  copy: EditorCopy;
  server: EditorServer;
  session: DraftSession;
  state: SessionState;
  /** The draft, under what the file sets. */
  page: PageDraft;
  /** The ad that `view` names. */
  ad?: AdMatch;
  rows: SectionRow[];
  rendering: Rendering;
  isRenderingOutdated: boolean;
  view: View;
  look(change: Partial<View>): void;
}

export const EditorContext = createContext<Editor | null>(null);

export function useEditor(): Editor {
  const editor = use(EditorContext);
  if (!editor) throw new Error("A part of the editor was rendered outside it");
  return editor;
}

/** The mistakes at a key, or anywhere below it. */
export function problemsUnder({ mistakes }: Rendering, ...start: Key): string[] {
  const found = mistakes.filter(({ key }) => start.every((name, index) => key[index] === name));
  return [...new Set(found.map(({ problem }) => problem))];
}

/** The mistakes at exactly this key, which no field below it shows. */
export function problemsAt({ mistakes }: Rendering, ...place: Key): string[] {
  return mistakes.filter(({ key }) => key.join() === place.join()).map(({ problem }) => problem);
}
