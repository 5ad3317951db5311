/** Keeps listening: under npm, one Ctrl+C arrives twice, and the second must not cut the drain short. */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => resolve());
  });
}
