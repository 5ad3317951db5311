import { Check } from "lucide-react";
import type { ReactNode } from "react";

interface CheckListProps {
  items: string[];
  className?: string;
}

export function CheckList({ items, className = "" }: CheckListProps): ReactNode {
  return (
    <ul className={`space-y-3 ${className}`}>
      {items.map((item) => (
        <li key={item} className="flex gap-3">
          <Check className="mt-[0.2em] size-[1.1em] shrink-0 text-emphasis" />
          <span className="min-w-0">{item}</span>
        </li>
      ))}
    </ul>
  );
}
