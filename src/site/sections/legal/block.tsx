import type { ReactNode } from "react";
import type { LegalBlock, LegalTable } from "./legal-document";

/** On a phone each row stacks, and its cells carry their column's name. */
function Table({ table: { columns, rows } }: { table: LegalTable }): ReactNode {
  return (
    <div className="card px-4 md:px-6">
      <table className="w-full table-fixed text-left text-sm leading-normal">
        <thead className="max-md:sr-only">
          <tr className="border-b">
            {columns.map((column) => (
              <th key={column} scope="col" className="eyebrow pt-5 pb-3">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y align-top">
          {rows.map(([name, ...cells]) => (
            <tr key={name} className="max-md:grid max-md:gap-2 max-md:py-4">
              <th scope="row" className="font-semibold text-strong md:py-4 md:pr-5">
                {name}
              </th>
              {columns.slice(1).map((column, index) => (
                <td key={column} className="md:py-4 md:not-last:pr-5">
                  <span aria-hidden="true" className="block text-xs text-emphasis md:hidden">
                    {column}
                  </span>
                  {cells[index]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Block({ block }: { block: LegalBlock }): ReactNode {
  if (typeof block === "string") return <p>{block}</p>;
  if ("table" in block) return <Table table={block.table} />;
  if ("list" in block) {
    return (
      <ul className="list-disc space-y-2 pl-5 marker:text-emphasis">
        {block.list.map((item) => (
          <li key={item} className="pl-1">
            {item}
          </li>
        ))}
      </ul>
    );
  }
  return (
    <p>
      <a href={block.href} className="link font-semibold text-strong">
        {block.link}
      </a>
    </p>
  );
}
