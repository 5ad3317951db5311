import type { ReactNode } from "react";

export function PersonLink({
  id,
  name,
  email,
}: {
  id: number;
  name?: string;
  email: string;
}): ReactNode {
  return (
    <a href={`/admin/leads/person?id=${id}`} className="group block min-h-6 wrap-anywhere">
      <b className="block group-hover:underline">{name ?? email}</b>{" "}
      {name && <span className="text-muted">{email}</span>}
    </a>
  );
}
