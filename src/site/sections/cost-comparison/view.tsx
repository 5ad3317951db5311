import type { ReactNode } from "react";
import { fill } from "~/domain/text/copy";
import { SectionHeading } from "~/ui/section-heading";
import { CostChart, type CostsProps } from "./cost-chart";

export function CostComparison({ copy, costs }: CostsProps): ReactNode {
  return (
    <section
      id="comparison"
      className="wrap grid grid-cols-1 gap-x-16 gap-y-8 py-16 md:py-24 lg:grid-cols-[1fr_1.25fr]"
    >
      <SectionHeading copy={copy} />
      <div className="lg:row-span-2">
        <CostChart copy={copy} costs={costs} />
      </div>
      <table className="w-full self-end text-right text-sm md:text-base">
        <thead className="text-xs text-muted">
          <tr className="border-b-2 border-strong">
            {Object.values(copy.columns).map((column) => (
              <th key={column} scope="col" className="pb-2 font-normal first:text-left">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {costs.totals.map(({ years, monthly, saving }) => (
            <tr key={years} className="border-b align-baseline">
              <th scope="row" className="py-3 text-left font-semibold">
                {fill(copy.years, { n: years })}
              </th>
              <td>{monthly}</td>
              <td>{costs.lifetime}</td>
              <td className={saving ? "serif text-xl text-gain md:text-2xl" : "text-muted"}>
                {saving ?? copy.noSaving}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
