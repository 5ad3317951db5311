/** Beyond this, a small error in the churn would outweigh everything that was measured. */
export const projectedMonths = 24;

/** With fewer cancellations than this, the churn is too uncertain to project with. */
export const minCancellations = 10;

/** What the whole funnel has shown so far. Each is null while there is too little to tell. */
export interface Assumptions {
  /** The share of subscribers that is lost in a month. */
  churn: number | null;
  /** What the average customer has paid and is projected to pay. */
  customerValue: number | null;
}

/** What monthly revenue still brings in, if this share of it is lost before each next payment. */
export function futureRevenue(recurring: number, churn: number): number {
  const staying = 1 - Math.min(1, churn);
  let total = 0;
  for (let month = 1; month <= projectedMonths; month++) total += recurring * staying ** month;
  return Math.round(total);
}
