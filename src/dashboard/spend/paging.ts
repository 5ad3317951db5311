const pageSize = 100;

/** The rows from the address's `start` on, and where the next page starts. */
export function pageOf<Row>(rows: Row[], query: URLSearchParams): { shown: Row[]; next?: number } {
  const asked = Number(query.get("start"));
  const start = asked > 0 && asked < rows.length ? Math.floor(asked) : 0;
  const end = start + pageSize;
  return { shown: rows.slice(start, end), next: end < rows.length ? end : undefined };
}
