export const dashboardLanguages = ["nl", "en"] as const;
export type DashboardLanguage = (typeof dashboardLanguages)[number];

export type Translated<Copy> = Record<DashboardLanguage, Copy>;
