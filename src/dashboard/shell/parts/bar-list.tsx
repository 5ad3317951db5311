import type { ReactNode } from "react";

export interface BarRow {
  name: string;
  href?: string;
  /** What the bar's length stands for. */
  size: number;
  cells: string[];
}

/** A short ranking, with a bar behind each name. */
export function BarList({ headings, rows }: { headings: string[]; rows: BarRow[] }): ReactNode {
  const largest = Math.max(1, ...rows.map(({ size }) => size));
  return (
    <table className="ranking w-full text-sm">
      <thead className="text-xs text-muted">
        <tr>
          {headings.map((heading) => (
            <th
              key={heading}
              scope="col"
              className="pb-2 pl-3 text-right font-normal first:w-full first:pl-0 first:text-left sm:pl-6"
            >
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, href, size, cells }) => {
          const Name = href ? "a" : "span";
          return (
            <tr key={name}>
              <th scope="row" className="relative py-0.5 text-left font-normal">
                <span
                  className="absolute inset-y-0.5 left-0 rounded-md bg-light-shade"
                  style={{ width: `${(100 * Math.max(0, size)) / largest}%` }}
                />
                <Name
                  href={href}
                  className={`relative block px-2 py-1.5 wrap-anywhere ${href ? "hover:underline" : ""}`}
                >
                  {name}
                </Name>
              </th>
              {cells.map((cell, index) => (
                <td
                  key={headings[index + 1]}
                  className="pl-3 text-right whitespace-nowrap tabular-nums sm:pl-6"
                >
                  {cell}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
