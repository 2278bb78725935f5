// Checks what JavaScript's types cannot promise. Values are checked in Rust.

/** @import { GistlineError, TimedWord } from "./types.js" */

/** The most input that is read, as in src/read/limits.rs. It is checked here too, before anything is copied. */
export const MAX_BYTES = 100_000_000;

const PLAIN_TYPES = new Set(["Object", "Array", "Boolean", "Undefined", "Null"]);

/**
 * @param {string} code
 * @param {string} message
 * @param {unknown} [cause]
 * @returns {GistlineError}
 */
export function refusal(code, message, cause) {
  return Object.assign(new Error(message, cause ? { cause } : {}), { code });
}

export const freed = () => refusal("freed", "This analysis has been freed. Call analyse() again.");

/**
 * Unlike `instanceof`, this also knows values from another frame or a test runner's sandbox.
 * @param {unknown} value
 */
const typeOf = (value) => Object.prototype.toString.call(value).slice("[object ".length, -1);

/** @typedef {string | Uint8Array | { packedWords: ReturnType<typeof packWords> }} CheckedInput */

/**
 * Its result passes again unchanged, as it must in the worker.
 * @param {unknown} input
 * @returns {CheckedInput}
 */
export function checkInput(input) {
  if (typeof input === "string") return checkSize(input);
  if (Array.isArray(input)) return { packedWords: packWords(input) };
  if (Object(input).packedWords) return /** @type {CheckedInput} */ (input);
  const type = typeOf(input);
  if (type === "Uint8Array") return checkSize(/** @type {Uint8Array} */ (input));
  if (type === "ArrayBuffer") return checkSize(new Uint8Array(/** @type {ArrayBuffer} */ (input)));
  /** @type {Record<string, string>} */
  const advice = {
    File: " Pass `await file.arrayBuffer()`.",
    Blob: " Pass `await blob.arrayBuffer()`.",
    Response: " Pass `await response.arrayBuffer()`.",
    Promise: " Await it first.",
    Object: " For a recogniser's parsed JSON, pass `JSON.stringify(result)`.",
  };
  throw refusal(
    "invalid-input",
    `The transcript must be a string, a Uint8Array or an array of words, not ${type}.${advice[type] ?? ""}`,
  );
}

/**
 * A string's length is at most its size in UTF-8, so this refuses nothing that would be read.
 * @template {string | Uint8Array} T
 * @param {T} input
 */
function checkSize(input) {
  if (input.length > MAX_BYTES) {
    throw refusal("too-large", `This is more than ${MAX_BYTES / 1e6} MB. Split the transcript and open each part.`);
  }
  return input;
}

/**
 * Words as one string and five numbers each, which cross to a worker or WebAssembly far faster than objects do: where
 * its text and its speaker end in the string, its times and its confidence. NaN stands for what is not given.
 * @param {TimedWord[]} words
 * @returns {[string, Float64Array]}
 */
function packWords(words) {
  let strings = "";
  const numbers = new Float64Array(5 * words.length);
  /** @type {(n: number, field: string, value: unknown) => never} */
  const refuse = (n, field, value) => {
    const shape = "{ text, startMs?, endMs?, confidence?, speaker? }";
    throw refusal("invalid-input", `Each word must be ${shape}, but words[${n}].${field} is ${typeOf(value)}.`);
  };
  /** @type {(n: number, field: string, value: unknown) => number} */
  const append = (n, field, value) => {
    strings += typeof value === "string" ? value.toWellFormed() : refuse(n, field, value);
    checkSize(strings);
    return strings.length;
  };
  /** @type {(n: number, field: string, value: unknown) => number} */
  const number = (n, field, value) => (typeof value === "number" ? value : refuse(n, field, value));
  for (let n = 0; n < words.length; n++) {
    const { text, speaker, startMs, endMs, confidence } = words[n] ?? {};
    numbers[5 * n] = append(n, "text", text);
    numbers[5 * n + 1] = append(n, "speaker", speaker ?? "");
    numbers[5 * n + 2] = number(n, "startMs", startMs ?? Number.NaN);
    numbers[5 * n + 3] = number(n, "endMs", endMs ?? Number.NaN);
    numbers[5 * n + 4] = number(n, "confidence", confidence ?? Number.NaN);
  }
  return [strings, numbers];
}

/** @param {unknown} sentence */
export function checkSentence(sentence) {
  if (typeof sentence === "string") return checkSize(sentence);
  throw refusal("invalid-input", `The sentence must be a string, not ${typeOf(sentence)}.`);
}

/** @param {unknown} options */
export function optionsJson(options = {}) {
  if (typeOf(options) === "Object") return toJson(options, "invalid-option", "options");
  throw refusal("invalid-option", `The options must be an object, not ${typeOf(options)}.`);
}

/**
 * Options given to `analyse` would otherwise be ignored in silence.
 * @param {unknown} options
 */
export function refuseAnalysisOptions(options) {
  const [name] = typeOf(options) === "Object" ? Object.keys(Object(options)) : [];
  if (name) throw refusal("invalid-option", `Give the option ${name} to the analysis's summarise(), not to analyse().`);
}

/**
 * What is sent to a worker: JSON crosses faster than objects do, and can be made of a framework's proxy.
 * @param {unknown} data
 * @param {string} name What the caller knows it as.
 */
export function dataJson(data, name) {
  return toJson(data ?? null, "invalid-input", name);
}

/**
 * Refuses the values that JSON would silently drop or turn into `null`.
 * @param {unknown} data
 * @param {string} code
 * @param {string} name
 */
function toJson(data, code, name) {
  return JSON.stringify(data, (key, value) => {
    if (typeof value === "string") return value.toWellFormed();
    if (Number.isFinite(value) || PLAIN_TYPES.has(typeOf(value))) return value;
    const found = typeof value === "number" ? value : typeOf(value);
    throw refusal(code, `Check the ${name}: ${key || "it"} cannot be ${found}.`);
  });
}
