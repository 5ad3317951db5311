import type { ReactNode } from "react";
import { useAdmin } from "~/dashboard/admin-context";
import type { AdminCopy } from "~/dashboard/copy/nl";
import { HiddenFields } from "~/dashboard/parts/post-form";
import type { Screens } from "~/domain/reports/screens";
import type { AccessVerdict } from "~/domain/site/access";
import { fill } from "~/domain/text/copy";
import { Capitol } from "~/ui/capitol";
import { Field } from "~/ui/field";

function errorOf(verdict: AccessVerdict, copy: AdminCopy["signIn"]): string {
  if (verdict.status === "wrong") return fill(copy.wrong, { count: verdict.attemptsLeft });
  if (verdict.status === "locked")
    return fill(copy.locked, { minutes: Math.ceil(verdict.waitSeconds / 60) });
  return copy.empty;
}

export function SignInScreen({ verdict, next }: Screens["signIn"]): ReactNode {
  const { copy } = useAdmin();
  return (
    <div className="mx-auto w-full max-w-sm">
      <Capitol className="mx-auto h-32 text-steel md:h-44" />
      <form
        method="post"
        action="/admin/sign-in"
        className="card grid grid-cols-1 gap-4 p-6 shadow-lift"
      >
        <div>
          <p className="eyebrow">{copy.signIn.eyebrow}</p>
          <h1 className="serif text-4xl leading-tight">{copy.titles.signIn}</h1>
        </div>
        <HiddenFields values={{ next }} />
        <Field
          type="password"
          name="password"
          label={copy.signIn.password}
          autoComplete="current-password"
          required
          autoFocus
          error={verdict && errorOf(verdict, copy.signIn)}
        />
        <button type="submit" className="button button-gold">
          {copy.titles.signIn}
        </button>
        <p className="text-xs text-muted">
          {copy.signIn.forgot} <code className="whitespace-nowrap">wolf-funnel reset-password</code>
        </p>
      </form>
    </div>
  );
}
