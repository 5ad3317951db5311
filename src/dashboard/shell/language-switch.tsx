import type { ReactNode } from "react";
import { useDashboard } from "./context";
import { dashboardLanguages } from "./language";
import { HiddenFields } from "./parts/post-form";

/** A form that a page holds, and that following a link would lose. */
export interface HeldForm {
  action: string;
  values: Record<string, string | undefined>;
}

const look =
  "px-1.5 py-2 text-sm text-muted uppercase hover:text-strong aria-[current]:font-semibold aria-[current]:text-strong";

export function LanguageSwitch({ resend }: { resend?: HeldForm }): ReactNode {
  const { language, linkWith, query } = useDashboard();
  return dashboardLanguages.map((code) => {
    const shared = { className: look, "aria-current": code === language || undefined };
    if (!resend) {
      const href = linkWith({ lang: code, start: query.get("start") });
      return (
        <a key={code} href={href} hrefLang={code} {...shared}>
          {code}
        </a>
      );
    }
    const action = `${resend.action}${resend.action.includes("?") ? "&" : "?"}lang=${code}`;
    return (
      <form key={code} method="post" action={action}>
        <HiddenFields values={resend.values} />
        <button type="submit" {...shared}>
          {code}
        </button>
      </form>
    );
  });
}
