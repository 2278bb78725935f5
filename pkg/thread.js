// The worker's script: answers each of worker.js's requests with the in-thread call.

/** @import { Analysis, Input, Options } from "./index.js" */
import { analyse, compact, exportAs, formatTimes, init, quote, summarise } from "./index.js";

/** @type {Map<number, Analysis>} */
const analyses = new Map();

/**
 * For a call whose first argument is sent as JSON.
 * @type {(call: Function) => (json: string, ...others: unknown[]) => unknown}
 */
const fromJson =
  (call) =>
  (json, ...others) =>
    call(JSON.parse(json), ...others);

const calls = {
  init,
  summarise,
  compact,
  exportAs: fromJson(exportAs),
  quote: fromJson(quote),
  formatTimes: fromJson(formatTimes),
  /** @type {(id: number, input: Input) => void} */
  analyse: (id, input) => void analyses.set(id, analyse(input)),
  /** @type {(id: number, options?: Options) => unknown} */
  summariseAnalysis: (id, options) => analyses.get(id)?.summarise(options),
  /** @param {number} id */
  free(id) {
    analyses.get(id)?.free();
    analyses.delete(id);
  },
};

/** @typedef {keyof typeof calls} Call */

const port = /** @type {MessagePort} */ (
  /** @type {unknown} */ (globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort ?? globalThis)
);

port.onmessage = async (/** @type {MessageEvent<{ call: Call, args: unknown[] }>} */ { data }) => {
  try {
    port.postMessage({ result: await Reflect.apply(calls[data.call], undefined, data.args) });
  } catch (error) {
    // An Error loses its code when it is cloned.
    const { code, message } = /** @type {{ code?: string, message: string }} */ (error);
    port.postMessage({ error: { code, message } });
  }
};
