import type { GistlineError, TimedWord } from "./types.js";
/** @import { GistlineError, TimedWord } from "./types.js" */
/** The most input that is read, as in src/read/limits.rs. It is checked here too, before anything is copied. */
export declare const MAX_BYTES = 100000000;
/**
 * @param {string} code
 * @param {string} message
 * @param {unknown} [cause]
 * @returns {GistlineError}
 */
export declare function refusal(code: string, message: string, cause?: unknown): GistlineError;
export declare const freed: () => GistlineError;
export type CheckedInput = string | Uint8Array | {
    packedWords: ReturnType<typeof packWords>;
};
/** @typedef {string | Uint8Array | { packedWords: ReturnType<typeof packWords> }} CheckedInput */
/**
 * Its result passes again unchanged, as it must in the worker.
 * @param {unknown} input
 * @returns {CheckedInput}
 */
export declare function checkInput(input: unknown): CheckedInput;
/**
 * Words as one string and five numbers each, which cross to a worker or WebAssembly far faster than objects do: where
 * its text and its speaker end in the string, its times and its confidence. NaN stands for what is not given.
 * @param {TimedWord[]} words
 * @returns {[string, Float64Array]}
 */
declare function packWords(words: TimedWord[]): [string, Float64Array];
/** @param {unknown} sentence */
export declare function checkSentence(sentence: unknown): string;
/** @param {unknown} options */
export declare function optionsJson(options?: unknown): string;
/**
 * Options given to `analyse` would otherwise be ignored in silence.
 * @param {unknown} options
 */
export declare function refuseAnalysisOptions(options: unknown): void;
/**
 * What is sent to a worker: JSON crosses faster than objects do, and can be made of a framework's proxy.
 * @param {unknown} data
 * @param {string} name What the caller knows it as.
 */
export declare function dataJson(data: unknown, name: string): string;
export {};
