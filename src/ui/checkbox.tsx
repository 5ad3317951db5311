import type { ComponentProps, ReactNode } from "react";

export function Checkbox({
  label,
  ...input
}: ComponentProps<"input"> & { label: string }): ReactNode {
  return (
    <label className="flex min-h-6 cursor-pointer items-center gap-2.5 text-[0.8125rem] leading-tight text-muted">
      <input type="checkbox" className="size-4.5 shrink-0 accent-dark" {...input} />
      <span>{label}</span>
    </label>
  );
}
