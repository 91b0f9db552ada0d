/**
 * Makes a task run one at a time. The calls that come while it runs share one later run, so a slow server is never
 * flooded and the last call always counts.
 */
export function coalesce(task: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  let isWaiting = false;
  const run = () => {
    isWaiting = false;
    return task().catch(reportError);
  };
  return () => {
    if (!isWaiting) last = last.then(run);
    isWaiting = true;
    return last;
  };
}
