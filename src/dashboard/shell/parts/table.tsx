import type { ReactNode } from "react";
import { useDashboard } from "~/dashboard/shell/context";

export interface Column<Row> {
  heading: string;
  cell(row: Row): ReactNode;
  isFigure?: boolean;
  /** On a phone it takes the room of two. */
  isWide?: boolean;
  /** Where it goes on a phone, without its heading: on a line of its own, or beside the name. */
  place?: "line" | "corner";
}

const places = { line: "col-span-3", corner: "top-3 right-0 max-lg:absolute" };

/** The first column names its row. */
export function Table<Row>({
  rows,
  columns,
}: {
  rows: readonly Row[];
  columns: Column<Row>[];
}): ReactNode {
  const align = ({ isFigure }: Column<Row>): string =>
    isFigure ? "tabular-nums lg:text-right" : "";
  const [name, ...others] = columns;
  return (
    <table className="rows">
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column.heading} scope="col" className={align(column)}>
              {column.heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            <th scope="row">{name?.cell(row)}</th>
            {others.map((column) => (
              <td
                key={column.heading}
                data-label={column.place ? undefined : column.heading}
                className={`${column.place ? places[column.place] : ""} ${column.isWide ? "col-span-2" : ""} ${align(column)}`}
              >
                {column.cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Paging({ next }: { next?: number }): ReactNode {
  const { copy, query, linkWith } = useDashboard();
  if (!next && !query.has("start")) return null;
  return (
    <div className="flex justify-end gap-2">
      {query.has("start") && (
        <a href={linkWith({})} className="button button-outline">
          {copy.paging.first}
        </a>
      )}
      {next && (
        <a href={linkWith({ start: next })} className="button button-outline">
          {copy.paging.next}
        </a>
      )}
    </div>
  );
}
