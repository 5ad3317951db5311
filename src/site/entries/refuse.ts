import { createMemo } from "~/domain/content/memo";
import type { SettingsMistake } from "~/domain/settings/mistakes";

export type Problem = SettingsMistake["problem"];

/** Notes a mistake at a key within one entry. The check goes on, so that all are told at once. */
export type Refuse = (key: readonly (string | number)[], problem: Problem) => void;

type CheckMemo<Result> = (
  owner: object,
  inputs: readonly unknown[],
  refuse: Refuse,
  check: (refuse: Refuse) => Result,
) => Result;

/** A memo for a step that may refuse. What it refused the first time, it refuses again. */
export function createCheckMemo<Result>(): CheckMemo<Result> {
  const memo = createMemo<{ result: Result; refusals: Parameters<Refuse>[] }>();
  return (owner, inputs, refuse, check) => {
    const { result, refusals } = memo(owner, inputs, () => {
      const found: Parameters<Refuse>[] = [];
      return { result: check((...refusal) => found.push(refusal)), refusals: found };
    });
    for (const refusal of refusals) refuse(...refusal);
    return result;
  };
}
