/**
 * Times tasks in turn, so that a busy machine slows them alike, and on one input after another, so that none stays in
 * the cache. A task's time is the mean over the inputs of its best round. A task that runs elsewhere can time itself,
 * by returning `{ ms }`.
 * @template T
 * @param {Record<string, (input: T) => unknown>} tasks
 * @param {T[]} [inputs]
 * @param {{ rounds: number, ms: number }} [least] How long each task is timed for.
 * @returns {Promise<Record<string, number>>} Milliseconds.
 */
export async function measure(tasks, inputs = /** @type {T[]} */ ([undefined]), least = { rounds: 3, ms: 1500 }) {
  const runs = Object.entries(tasks).map(([name, task]) => ({ name, task, best: inputs.map(() => Infinity) }));
  const deadline = performance.now() + least.ms * runs.length;
  for (let round = 0; round < least.rounds || performance.now() < deadline; round++) {
    for (const { task, best } of runs) {
      for (const [n, input] of inputs.entries()) {
        const start = performance.now();
        const pending = task(input);
        const result = pending instanceof Promise ? await pending : pending;
        best[n] = Math.min(best[n], result?.ms ?? performance.now() - start);
      }
    }
  }
  return Object.fromEntries(runs.map(({ name, best }) => [name, best.reduce((sum, ms) => sum + ms) / best.length]));
}
