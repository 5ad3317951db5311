import { createContext, use } from "react";
import type { Frame } from "~/domain/reports/screens";
import { en } from "./copy/en";
import { type AdminCopy, nl } from "./copy/nl";
import { type Formats, formatsOf } from "./formats";

export interface Admin extends Frame {
  copy: AdminCopy;
  format: Formats;
  query: URLSearchParams;
  path: string;
  /** This screen, or another, with the query changed. Null removes a key; paging starts over. */
  linkWith(changes: Record<string, string | number | null>, path?: string): string;
}

export function adminFrom(frame: Frame): Admin {
  const { pathname, searchParams: query } = new URL(frame.address, "http://admin");
  return {
    ...frame,
    query,
    path: pathname,
    copy: { nl, en }[frame.language],
    format: formatsOf(frame.language),
    linkWith(changes, path = pathname): string {
      const changed = new URLSearchParams(query);
      for (const [key, value] of Object.entries({ start: null, ...changes })) {
        if (value === null) changed.delete(key);
        else changed.set(key, String(value));
      }
      return changed.size > 0 ? `${path}?${changed}` : path;
    },
  };
}

export const AdminContext = createContext<Admin | null>(null);

export function useAdmin(): Admin {
  const admin = use(AdminContext);
  if (!admin) throw new Error("A dashboard component was rendered outside its document");
  return admin;
}
