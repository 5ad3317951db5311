import { LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { dimensions } from "~/domain/reports/filter";
import { useDashboard } from "./context";
import { type HeldForm, LanguageSwitch } from "./language-switch";
import { PostForm } from "./parts/post-form";

const filterKeys: readonly string[] = ["period", "from", "to", ...dimensions];

function Tabs(): ReactNode {
  const { copy, path, query, tabs } = useDashboard();
  const current = tabs.findLast((tab) => path.startsWith(tab.path));
  const carries = tabs.some((tab) => tab.isFiltered && tab.path === path);
  const filter = new URLSearchParams(
    [...query].filter(([key]) => carries && filterKeys.includes(key)),
  );
  return (
    <nav
      aria-label={copy.header.sections}
      className="mx-auto flex max-w-6xl justify-between px-1 md:px-8 lg:justify-start lg:gap-8"
    >
      {tabs.map((tab) => (
        <a
          key={tab.path}
          href={tab.isFiltered && filter.size > 0 ? `${tab.path}?${filter}` : tab.path}
          aria-current={tab === current ? "page" : undefined}
          className="flex grow flex-col items-center gap-1 border-b-3 border-transparent py-2 text-[0.5625rem] text-muted min-[22.5rem]:text-[0.625rem] min-[25rem]:text-[0.6875rem] hover:text-strong aria-[current]:border-accent aria-[current]:text-strong md:grow-0 md:flex-row md:gap-2 md:py-3 md:text-sm"
        >
          <tab.Icon className="size-5 md:size-4" strokeWidth={1.75} />
          {tab.label}
        </a>
      ))}
    </nav>
  );
}

export function Header({ resend }: { resend?: HeldForm }): ReactNode {
  const { copy, product, isDemo, formToken } = useDashboard();
  return (
    <header className={formToken ? "on-dark glow" : ""}>
      {isDemo && (
        <p className="bg-accent px-4 py-1.5 text-center text-xs font-semibold text-dark">
          {copy.header.demo}
        </p>
      )}
      <div className="wrap flex items-center gap-1 py-2 md:pt-4">
        <a
          href="/admin"
          translate="no"
          className="serif mr-auto truncate text-lg leading-9 md:text-2xl"
        >
          {product}
        </a>
        <LanguageSwitch resend={resend} />
        {formToken && (
          <PostForm action="/admin/sign-out">
            <button
              type="submit"
              className="flex items-center gap-2 py-2 pl-3 text-sm text-muted hover:text-strong"
            >
              <LogOut className="size-5 md:size-4" strokeWidth={1.75} />
              <span className="max-md:sr-only">{copy.header.signOut}</span>
            </button>
          </PostForm>
        )}
      </div>
      {formToken && <Tabs />}
    </header>
  );
}
