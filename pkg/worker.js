// The package's calls as promises, run one at a time in a worker that all callers share.

/** @import { CompactOptions, ExportFormat, ExportOptions, Gist, Input, Options, Programme, Sentence, WasmSource } from "./types.js" */
/** @import { CheckedInput } from "./arguments.js" */
import {
  checkInput,
  checkSentence,
  dataJson,
  freed,
  optionsJson,
  refusal,
  refuseAnalysisOptions,
} from "./arguments.js";
import { Connection } from "./connection.js";

export * from "./types.js";

/**
 * @typedef {object} Abortable
 * @property {AbortSignal} [signal] Rejects the call with the signal's reason and stops its work. Other calls go on.
 */

/**
 * A transcript, read and annotated once in the worker, to be summarised many times.
 * @typedef {object} Analysis
 * @property {(options?: Options & Abortable) => Promise<Programme>} summarise The running order under these options.
 * @property {() => Promise<void>} free Gives back its memory at once, without waiting for the garbage collector.
 */

/**
 * @typedef {object} Setup
 * @property {WasmSource} [wasm] Where to find the WebAssembly, if it is not beside the package's scripts.
 * @property {() => Worker} [worker] Starts a worker that runs `thread.js`. It is called again after an abort.
 */

/** How long an aborted call may run on. Letting a short one finish is cheaper than starting another worker. */
const GRACE_MS = 50;

/** @type {Setup} */
let setup = {};
/** @type {Connection | undefined} */
let current;
let queue = Promise.resolve();
let lastId = 0;
const forgotten = new FinalizationRegistry((/** @type {() => Promise<void>} */ release) => release());

async function connect() {
  if (current?.isOpen) return current;
  try {
    const { wasm, worker } = setup;
    // The worker would resolve a relative address against its own script.
    const isAddress = typeof wasm === "string" || wasm instanceof URL;
    current = new Connection(worker);
    await current.ask("init", { wasm: isAddress ? new URL(wasm, globalThis.location?.href).href : wasm });
    return current;
  } catch (cause) {
    current?.close("it could not start");
    throw refusal("load-failed", /** @type {Error} */ (cause).message, cause);
  }
}

/**
 * Runs a job when those before it are done.
 * @template T
 * @param {AbortSignal | undefined} signal
 * @param {(connection: Connection) => Promise<T>} job
 * @returns {Promise<T>}
 */
function enqueue(signal, job) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    /** @type {Connection | undefined} */
    let busy;
    const abort = () => {
      reject(signal?.reason);
      setTimeout(() => busy?.close("a call was aborted"), GRACE_MS);
    };
    signal?.addEventListener("abort", abort);
    queue = queue
      .then(async () => {
        const connection = await connect();
        signal?.throwIfAborted();
        busy = connection;
        resolve(await job(connection));
      })
      .catch(reject)
      .finally(() => {
        busy = undefined;
        signal?.removeEventListener("abort", abort);
      });
  });
}

/**
 * Parts the signal from a copy of the other options, which the caller is then free to change.
 * @param {Abortable} [given]
 * @returns {{ signal?: AbortSignal, options: object }}
 */
function takeSignal(given) {
  const signal = given?.signal ?? undefined;
  if (signal !== undefined && typeof signal.throwIfAborted !== "function") {
    throw refusal("invalid-option", "Check the options: signal must be an AbortSignal, such as `controller.signal`.");
  }
  return { signal, options: JSON.parse(optionsJson(signal ? { ...given, signal: undefined } : given)) };
}

/**
 * A copy that can be sent to the worker at any later time.
 * @param {Input} given
 */
function copyInput(given) {
  const input = checkInput(given);
  return typeof input === "string" || "packedWords" in input ? input : new Uint8Array(input);
}

/**
 * Starts the worker and loads the WebAssembly in it. The other calls do so themselves if need be.
 * @param {Setup} [options]
 * @returns {Promise<void>}
 */
export function init(options) {
  setup = options ?? setup;
  return enqueue(undefined, async () => {});
}

/**
 * Reads and annotates a transcript in any format.
 * @param {Input} input
 * @param {Abortable} [options]
 * @returns {Promise<Analysis>}
 */
export async function analyse(input, options) {
  const { signal, options: others } = takeSignal(options);
  refuseAnalysisOptions(others);
  const id = ++lastId;
  /** Kept because an abort may take the worker, and the analysis with it. @type {CheckedInput | undefined} */
  let kept = copyInput(input);
  /** @type {Connection | undefined} */
  let holder;

  /** @type {(connection: Connection, input: CheckedInput) => Promise<void>} */
  const hold = async (connection, input) => {
    if (holder !== connection) await connection.ask("analyse", id, input);
    holder = connection;
  };
  const release = () => {
    kept = undefined;
    queue = queue.then(() => holder?.isOpen && holder.ask("free", id)).catch(() => {});
    return queue;
  };
  /** @type {<T>(signal: AbortSignal | undefined, job: (connection: Connection) => Promise<T>) => Promise<T>} */
  const withAnalysis = (signal, job) => {
    const input = kept;
    if (input === undefined) throw freed();
    return enqueue(signal, (connection) => hold(connection, input).then(() => job(connection)));
  };

  await withAnalysis(signal, async () => {}).catch((error) => {
    release();
    throw error;
  });
  /** @type {Analysis["summarise"]} */
  const summarise = async (given) => {
    const { signal, options } = takeSignal(given);
    return withAnalysis(signal, (connection) => connection.ask("summariseAnalysis", id, options));
  };
  forgotten.register(summarise, release);
  return { summarise, free: release };
}

/**
 * Analyses, summarises and frees in one call.
 * @param {Input} input
 * @param {Options & Abortable} [options]
 * @returns {Promise<Programme>}
 */
export async function summarise(input, options) {
  return ask("summarise", [copyInput(input)], options);
}

/**
 * Shortens one sentence, using as much of the budget as is useful.
 * @param {string} sentence
 * @param {CompactOptions & Abortable} [options]
 * @returns {Promise<Gist>}
 */
export async function compact(sentence, options) {
  return ask("compact", [checkSentence(sentence)], options);
}

/**
 * Writes a programme as a file for another tool.
 * @param {Programme} programme
 * @param {ExportFormat} format
 * @param {ExportOptions & Abortable} [options]
 * @returns {Promise<string>}
 */
export async function exportAs(programme, format, options) {
  return ask("exportAs", [dataJson(programme, "programme"), String(format)], options);
}

/**
 * Consecutive sentences word for word, a line a speaker: `[01:15-01:17] Mayor: We will appeal.`
 * @param {readonly Sentence[]} sentences
 * @param {ExportOptions & Abortable} [options]
 * @returns {Promise<string>}
 */
export async function quote(sentences, options) {
  return ask("quote", [dataJson(sentences, "sentences")], options);
}

/**
 * Milliseconds as exports write them: `01:15`, or `10:16:15:00` if the options give a timecode.
 * @param {readonly number[]} times
 * @param {ExportOptions & Abortable} [options]
 * @returns {Promise<string[]>}
 */
export async function formatTimes(times, options) {
  return ask("formatTimes", [dataJson(times, "times")], options);
}

/**
 * @param {import("./thread.js").Call} call
 * @param {unknown[]} args
 * @param {Abortable} [given]
 */
function ask(call, args, given) {
  const { signal, options } = takeSignal(given);
  return enqueue(signal, (connection) => connection.ask(call, ...args, options));
}
