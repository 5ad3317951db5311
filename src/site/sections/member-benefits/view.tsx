import { FileSearch, Landmark, type LucideIcon, MessagesSquare, Newspaper } from "lucide-react";
import type { ReactNode } from "react";
import { AlertCard, type AlertView } from "~/site/features/alert/alert-card";
import { SectionHeading } from "~/ui/section-heading";
import type { MemberBenefitsCopy } from "./copy";

const tiles: [keyof MemberBenefitsCopy["items"], LucideIcon][] = [
  ["analyses", Newspaper],
  ["community", MessagesSquare],
  ["broker", Landmark],
  ["sources", FileSearch],
];

interface MemberBenefitsProps {
  copy: MemberBenefitsCopy;
  alert: AlertView;
}

export function MemberBenefits({ copy, alert }: MemberBenefitsProps): ReactNode {
  const { items } = copy;
  return (
    <section id="benefits" className="wrap py-14 md:py-20">
      <SectionHeading copy={copy} />
      <ul className="mt-8 grid grid-cols-1 gap-3 md:mt-10 md:grid-cols-2 lg:grid-cols-[1.6fr_1fr_1fr]">
        <li className="on-dark glow rounded-2xl p-5 md:p-8 md:max-lg:col-span-2 lg:row-span-2">
          <h3 className="heading-3">{items.alerts.heading}</h3>
          <p className="mt-2 leading-relaxed text-muted">{items.alerts.text}</p>
          <AlertCard alert={alert} className="mt-6 max-w-md" />
        </li>
        {tiles.map(([id, Icon]) => (
          <li key={id} className="card flex gap-4 p-5 md:flex-col md:p-7">
            <Icon strokeWidth={1.25} className="size-8 shrink-0 text-emphasis md:size-10" />
            <div className="min-w-0">
              <h3 className="heading-3">{items[id].heading}</h3>
              <p className="mt-2 text-[0.9375rem] leading-relaxed text-muted">{items[id].text}</p>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
