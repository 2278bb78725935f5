// The package's calls, on the caller's own thread. worker.js has the same calls off it.

/** @import { CompactOptions, ExportFormat, ExportOptions, Gist, Input, Options, Programme, Sentence, WasmSource } from "./types.js" */
import { checkInput, checkSentence, freed, optionsJson, refusal, refuseAnalysisOptions } from "./arguments.js";
import instantiate, * as core from "./gistline.js";

export * from "./types.js";

/**
 * A transcript, read and annotated once, to be summarised many times.
 * @typedef {object} Analysis
 * @property {(options?: Options) => Programme} summarise The running order under these options.
 * @property {() => void} free Gives back its memory at once, without waiting for the garbage collector.
 */

/** @type {Promise<void> | undefined} */
let loading;
let isLoaded = false;

/**
 * Loads the WebAssembly. Later calls join the first; after a failure, the next call tries again.
 * @param {{ wasm?: WasmSource }} [options]
 * @returns {Promise<void>}
 */
export function init({ wasm } = {}) {
  loading ??= load(wasm).catch((cause) => {
    loading = undefined;
    throw refusal("load-failed", `gistline could not load its WebAssembly: ${cause.message}`, cause);
  });
  return loading;
}

/** @param {WasmSource} wasm */
async function load(wasm = new URL("./gistline_bg.wasm", import.meta.url)) {
  // Node cannot fetch a file. Asking for its module in this way keeps bundlers from looking for it.
  const files = globalThis.process?.getBuiltinModule?.("node:fs");
  const onDisk = files && wasm instanceof URL && wasm.protocol === "file:";
  // The asynchronous way looks at `Response`, which takes Node 20 ms to load.
  if (onDisk) core.initSync({ module: files.readFileSync(wasm) });
  else await instantiate({ module_or_path: wasm });
  isLoaded = true;
}

function requireLoaded() {
  if (!isLoaded) throw refusal("not-initialised", "Call `await init()` before using gistline.");
}

/**
 * Reads and annotates a transcript in any format.
 * @param {Input} input
 * @returns {Analysis}
 */
export function analyse(input) {
  requireLoaded();
  // biome-ignore lint/complexity/noArguments: a second argument is a mistake, so the signature must not offer one.
  refuseAnalysisOptions(arguments[1]);
  /** @type {core.Analysis | undefined} */
  let analysis = read(checkInput(input));
  return {
    summarise(options) {
      if (!analysis) throw freed();
      return analysis.summarise(optionsJson(options));
    },
    free() {
      analysis?.free();
      analysis = undefined;
    },
  };
}

/** @param {ReturnType<typeof checkInput>} input */
function read(input) {
  // Half of a surrogate pair becomes U+FFFD, which is also one unit, so offsets hold.
  if (typeof input === "string") return core.Analysis.ofText(input.toWellFormed());
  return "packedWords" in input ? core.Analysis.ofWords(...input.packedWords) : core.Analysis.ofBytes(input);
}

/**
 * Analyses, summarises and frees in one call.
 * @param {Input} input
 * @param {Options} [options]
 * @returns {Programme}
 */
export function summarise(input, options) {
  const analysis = analyse(input);
  try {
    return analysis.summarise(options);
  } finally {
    analysis.free();
  }
}

/**
 * Shortens one sentence, using as much of the budget as is useful.
 * @param {string} sentence
 * @param {CompactOptions} [options]
 * @returns {Gist}
 */
export function compact(sentence, options) {
  requireLoaded();
  return core.compact(checkSentence(sentence), optionsJson(options));
}

/**
 * Writes a programme as a file for another tool.
 * @param {Programme} programme
 * @param {ExportFormat} format
 * @param {ExportOptions} [options]
 * @returns {string}
 */
export function exportAs(programme, format, options) {
  requireLoaded();
  return core.exportAs(programme, String(format), optionsJson(options));
}

/**
 * Consecutive sentences word for word, a line a speaker: `[01:15-01:17] Mayor: We will appeal.`
 * @param {readonly Sentence[]} sentences
 * @param {ExportOptions} [options]
 * @returns {string}
 */
export function quote(sentences, options) {
  requireLoaded();
  return core.quote(sentences, optionsJson(options));
}

/**
 * Milliseconds as exports write them: `01:15`, or `10:16:15:00` if the options give a timecode.
 * @param {readonly number[]} times
 * @param {ExportOptions} [options]
 * @returns {string[]}
 */
export function formatTimes(times, options) {
  requireLoaded();
  return core.formatTimes(times, optionsJson(options));
}
