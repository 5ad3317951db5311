import { LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { useDashboard } from "./context";
import { type HeldForm, LanguageSwitch } from "./language-switch";
import { PostForm } from "./parts/post-form";
import { Tabs } from "./tabs";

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
