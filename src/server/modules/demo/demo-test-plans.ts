import type { WrittenTree } from "~/domain/content/documents";

/** A split test of the demo, and how it turns out. */
export interface DemoTestPlan {
  entry: WrittenTree;
  days: number;
  /** It starts earlier if that is needed to see this many of the demo's leads, on any page. */
  spansLeads?: number;
  minVisitors: number;
  /** The share of each variant in the visitors, and in the leads and their money. */
  visitors: number[];
  leads: number[];
}

/** With fewer leads than this, no test on the demo's own visitors could have a winner. */
export const leadsForWinner = 900;
export const wonTest = "kop";

export const demoTestPlans: Record<string, DemoTestPlan> = {
  [wonTest]: {
    entry: {
      page: "/capture-instagram",
      goal: "lead",
      order: ["a", "b"],
      variants: { b: { headline: "Volg het geld van Washington" } },
    },
    days: 28,
    spansLeads: leadsForWinner,
    minVisitors: 0,
    visitors: [0.5, 0.5],
    leads: [0.37, 0.63],
  },
  brief: {
    entry: {
      page: "/fb2",
      goal: "lead",
      order: ["a", "b", "c"],
      variants: {
        b: { headline: "Het Congres meldt zijn trades. Wie leest ze?" },
        c: { headline: "Zie wat de Senaat koopt" },
      },
    },
    days: 18,
    spansLeads: 800,
    minVisitors: 45,
    visitors: [1 / 3, 1 / 3, 1 / 3],
    leads: [0.33, 0.35, 0.32],
  },
  "tiktok-kop": {
    entry: {
      page: "/capture-tiktok",
      goal: "lead",
      order: ["a", "b"],
      variants: { b: { headline: "Wat koopt het Congres deze week?" } },
    },
    days: 21,
    minVisitors: 400,
    visitors: [0.65, 0.35],
    leads: [0.65, 0.35],
  },
};
