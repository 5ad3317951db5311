/** Gives what `make` gave last time for this owner, as long as each input is the very same. */
export type Memo<Result> = (
  owner: object,
  inputs: readonly unknown[],
  make: () => Result,
) => Result;

/**
 * Visitors wait while a draft's site is made, and nearly all of its pages are those of the last
 * one. So each step keeps its result for a page, which goes when that version of the page does.
 */
export function createMemo<Result>(): Memo<Result> {
  const kept = new WeakMap<object, { inputs: readonly unknown[]; result: Result }>();
  return (owner, inputs, make) => {
    const last = kept.get(owner);
    const isSame = (input: unknown, at: number): boolean => input === inputs[at];
    if (last?.inputs.length === inputs.length && last.inputs.every(isSame)) return last.result;
    const result = make();
    kept.set(owner, { inputs, result });
    return result;
  };
}
