import type { Input, Options } from "./index.js";
/** @import { Analysis, Input, Options } from "./index.js" */
import { compact, init, summarise } from "./index.js";
declare const calls: {
    init: typeof init;
    summarise: typeof summarise;
    compact: typeof compact;
    exportAs: (json: string, ...others: unknown[]) => unknown;
    quote: (json: string, ...others: unknown[]) => unknown;
    formatTimes: (json: string, ...others: unknown[]) => unknown;
    /** @type {(id: number, input: Input) => void} */
    analyse: (id: number, input: Input) => void;
    /** @type {(id: number, options?: Options) => unknown} */
    summariseAnalysis: (id: number, options?: Options) => unknown;
    /** @param {number} id */
    free(id: number): void;
};
export type Call = keyof typeof calls;
export {};
