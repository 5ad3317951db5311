import {
  BadgeEuro,
  ChartColumn,
  CircleHelp,
  ClipboardList,
  FileText,
  Image,
  LayoutPanelTop,
  ListChecks,
  ListOrdered,
  type LucideIcon,
  MousePointerClick,
  PanelBottom,
  PanelTop,
  PictureInPicture2,
  Play,
  Quote,
  ShieldCheck,
  TextAlignStart,
} from "lucide-react";
import type { ReactNode } from "react";
import type { SectionGroup, SectionKind } from "~/domain/site/outline";

const byGroup: Record<SectionGroup, LucideIcon> = {
  opening: LayoutPanelTop,
  content: FileText,
  proof: ChartColumn,
  offer: BadgeEuro,
  form: ClipboardList,
};

const byType: Record<string, LucideIcon> = {
  button: MousePointerClick,
  "exit-popup": PictureInPicture2,
  faq: CircleHelp,
  guarantee: ShieldCheck,
  header: PanelTop,
  "how-it-works": ListOrdered,
  "picture-text": Image,
  points: ListChecks,
  questions: CircleHelp,
  "sticky-bar": PanelBottom,
  testimonials: Quote,
  text: TextAlignStart,
  timeline: ListOrdered,
  video: Play,
};

export function SectionIcon({ kind }: { kind?: SectionKind }): ReactNode {
  const Icon = kind ? (byType[kind.type] ?? byGroup[kind.group]) : FileText;
  return <Icon className="size-4 shrink-0 text-emphasis" strokeWidth={1.75} />;
}
