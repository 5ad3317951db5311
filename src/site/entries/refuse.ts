import type { SettingsMistake } from "~/domain/settings/mistakes";

export type Problem = SettingsMistake["problem"];

/** Notes a mistake at a key within one entry. The check goes on, so that all are told at once. */
export type Refuse = (key: readonly (string | number)[], problem: Problem) => void;
