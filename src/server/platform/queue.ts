export interface Queue {
  /** The work that is running or waiting. */
  length(): number;
  run<Result>(work: () => Promise<Result>): Promise<Result>;
}

/** Runs one piece of work at a time, in order. One that fails does not stop the next. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  let length = 0;
  return {
    length: () => length,
    run<Result>(work: () => Promise<Result>): Promise<Result> {
      length += 1;
      const result = last.then(work).finally(() => length--);
      last = result.catch(() => {});
      return result;
    },
  };
}
