/* tslint:disable */
/* eslint-disable */

/**
 * A transcript, read and annotated.
 */
export class Analysis {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Analyses a file's bytes.
     */
    static ofBytes(bytes: Uint8Array): Analysis;
    /**
     * Analyses a well-formed string.
     */
    static ofText(js: string): Analysis;
    /**
     * Analyses timed words, as `packWords` in `js/arguments.js` lays them out.
     */
    static ofWords(strings: string, numbers: Float64Array | number[]): Analysis;
    /**
     * The running order.
     */
    summarise(options: string): any;
}

/**
 * One sentence's gist.
 */
export function compact(sentence: string, options: string): any;

/**
 * A programme in an export format.
 */
export function exportAs(programme: any, format: string, options: string): string;

/**
 * Times as exports write them.
 */
export function formatTimes(times: any, options: string): string[];

/**
 * Sentences as a verbatim quote.
 */
export function quote(sentences: any, options: string): string;

export function start(): void;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_analysis_free: (a: number, b: number) => void;
    readonly analysis_ofBytes: (a: any) => [number, number, number];
    readonly analysis_ofText: (a: any) => [number, number, number];
    readonly analysis_ofWords: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly analysis_summarise: (a: number, b: number, c: number) => [number, number, number];
    readonly compact: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly exportAs: (a: any, b: number, c: number, d: number, e: number) => [number, number, number, number];
    readonly formatTimes: (a: any, b: number, c: number) => [number, number, number, number];
    readonly quote: (a: any, b: number, c: number) => [number, number, number, number];
    readonly start: () => void;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
