import { ArrowLeft, ListChecks, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Title } from "~/dashboard/shell/parts/panel";
import { checklistPath, sectionPath, settingsHome } from "./addresses";
import { settingsCopy } from "./copy";
import { type BarProps, DraftBar } from "./draft-bar";
import { sectionIcons, sectionIds } from "./section-icons";

function MenuLink({
  href,
  Icon,
  label,
}: {
  href: string;
  Icon: LucideIcon;
  label: string;
}): ReactNode {
  const { path } = useDashboard();
  return (
    <a
      href={href}
      aria-current={path.startsWith(href) ? "page" : undefined}
      className="flex min-h-10 items-center gap-3 rounded-lg px-3 text-sm hover:bg-light-shade aria-[current]:bg-dark aria-[current]:text-surface"
    >
      <Icon className="size-4 shrink-0" strokeWidth={1.75} />
      {label}
    </a>
  );
}

export interface LayoutProps extends BarProps {
  title: string;
  text: string;
  children: ReactNode;
}

/** A desk has the menu beside the screen. A phone goes back to the list of all settings. */
export function Layout({ title, text, children, ...bar }: LayoutProps): ReactNode {
  const copy = useCopy(settingsCopy);
  return (
    <div className="grid grid-cols-1 items-start gap-x-10 lg:grid-cols-[12.5rem_minmax(0,1fr)]">
      <nav aria-label={copy.title} className="lg:sticky lg:top-4">
        <a
          href={settingsHome}
          className="mb-1 inline-flex min-h-6 items-center gap-1.5 text-sm text-muted hover:text-strong lg:hidden"
        >
          <ArrowLeft className="size-4" />
          {copy.all}
        </a>
        <div className="grid gap-0.5 max-lg:hidden">
          <MenuLink href={checklistPath} Icon={ListChecks} label={copy.checklist} />
          <hr className="my-2" />
          {sectionIds.map((id) => (
            <MenuLink
              key={id}
              href={sectionPath(id)}
              Icon={sectionIcons[id]}
              label={copy.sections[id].title}
            />
          ))}
        </div>
      </nav>
      <div className="flex flex-col gap-5">
        <Title text={text}>{title}</Title>
        {children}
        <DraftBar {...bar} />
      </div>
    </div>
  );
}
