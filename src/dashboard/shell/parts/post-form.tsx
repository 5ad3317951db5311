import type { ComponentProps, ReactNode } from "react";
import { useDashboard } from "~/dashboard/shell/context";

type Values = Record<string, string | number | null | undefined>;

export function HiddenFields({ values }: { values: Values }): ReactNode {
  return Object.entries(values).map(
    ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
  );
}

/** Every form that changes something is one of these: it adds the token, the stamp and the way back. */
export function PostForm({
  values,
  children,
  ...form
}: ComponentProps<"form"> & { values?: Values }): ReactNode {
  const { formToken, formStamp, address } = useDashboard();
  return (
    <form method="post" {...form}>
      <HiddenFields values={{ token: formToken, stamp: formStamp, back: address, ...values }} />
      {children}
    </form>
  );
}

/** A form that is one button. */
export function Action({
  to,
  values,
  className = "",
  question,
  children,
}: {
  to: string;
  values?: Values;
  className?: string;
  /** The browser asks this before it sends the form. */
  question?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <PostForm action={to} values={values}>
      <button
        type="submit"
        data-confirm={question}
        className={`button button-outline ${className}`}
      >
        {children}
      </button>
    </PostForm>
  );
}
