import { Plus } from "lucide-react";
import { type ReactNode, useId } from "react";

export interface FaqItem {
  question: string;
  answer: string;
}

/** Questions of which one is open at a time, with or without scripts. */
export function Accordion({ items }: { items: FaqItem[] }): ReactNode {
  const name = useId();
  return (
    <div className="border-t">
      {items.map(({ question, answer }, index) => (
        <details key={index} name={name} className="group border-b">
          <summary className="flex list-none items-start justify-between gap-6 py-5 font-semibold md:text-lg [&::-webkit-details-marker]:hidden">
            <span className="min-w-0">{question}</span>
            <Plus className="mt-0.5 size-5 shrink-0 text-emphasis transition-transform group-open:rotate-45 md:mt-1" />
          </summary>
          <p className="max-w-2xl pb-6 leading-relaxed whitespace-pre-line text-muted">{answer}</p>
        </details>
      ))}
    </div>
  );
}
