import { analyse } from "../../worker.js";
import type { Edit, ExportOptions, Input, Options, Programme, Sentence, Span } from "../../index.js";
import type { Anchor } from "./anchors.js";
export type WithoutOffset<Each extends Edit> = Each extends unknown ? Omit<Each, "at"> : never;
export type Change = WithoutOffset<Edit>;
export type AnchoredEdit = Change & {
    anchor: Anchor;
};
export type Timing = Pick<ExportOptions, "timecode" | "frameRate" | "dropFrame">;
export type Work = {
    input?: Input;
    options: Omit<Options, "edits">;
    timing: Timing;
    edits: AnchoredEdit[];
};
export type State = Work & {
    undone: AnchoredEdit[][];
    done: AnchoredEdit[][];
};
export type Reading = {
    analysis: Awaited<ReturnType<typeof analyse>>;
    /**
     * With the transcript's own names for the speakers.
     */
    sentences: Sentence[];
    hasSpeakers: boolean;
    /**
     * Each sentence's doubtful names and numbers.
     */
    doubtful: Span[][];
};
export type Result = {
    reading: Reading;
    programme: Programme;
    /**
     * What gave the programme, with the edits at their offsets.
     */
    options: Options;
    /**
     * Every segment's, in order. The views name a sentence by its index here.
     */
    sentences: Sentence[];
    placed: {
        edit: AnchoredEdit;
        index: number;
    }[];
    /**
     * Edits whose sentence is not in the text.
     */
    setAside: AnchoredEdit[];
    /**
     * Each sentence's start, if the input has times.
     */
    times: string[];
    /**
     * Each segment's, likewise.
     */
    durations: string[];
};
/** @import { Edit, ExportOptions, Input, Options, Programme, Sentence, Span } from "../../index.js" */
/** @import { Anchor } from "./anchors.js" */
/**
 * @template {Edit} Each
 * @typedef {Each extends unknown ? Omit<Each, "at"> : never} WithoutOffset
 */
/** @typedef {WithoutOffset<Edit>} Change */
/** @typedef {Change & { anchor: Anchor }} AnchoredEdit */
/** @typedef {Pick<ExportOptions, "timecode" | "frameRate" | "dropFrame">} Timing */
/**
 * All that the user gave or chose.
 * @typedef {object} Work
 * @property {Input} [input]
 * @property {Omit<Options, "edits">} options
 * @property {Timing} timing
 * @property {AnchoredEdit[]} edits
 */
/** @typedef {Work & { undone: AnchoredEdit[][], done: AnchoredEdit[][] }} State */
/**
 * What an input gives under any options.
 * @typedef {object} Reading
 * @property {Awaited<ReturnType<typeof analyse>>} analysis
 * @property {Sentence[]} sentences With the transcript's own names for the speakers.
 * @property {boolean} hasSpeakers
 * @property {Span[][]} doubtful Each sentence's doubtful names and numbers.
 */
/**
 * @typedef {object} Result
 * @property {Reading} reading
 * @property {Programme} programme
 * @property {Options} options What gave the programme, with the edits at their offsets.
 * @property {Sentence[]} sentences Every segment's, in order. The views name a sentence by its index here.
 * @property {{ edit: AnchoredEdit, index: number }[]} placed
 * @property {AnchoredEdit[]} setAside Edits whose sentence is not in the text.
 * @property {string[]} times Each sentence's start, if the input has times.
 * @property {string[]} durations Each segment's, likewise.
 */
export declare class Desk {
    #private;
    /** @type {State} */
    state: State;
    /** @type {Result | undefined} */
    result: Result | undefined;
    /**
     * Sets part of the work. It is skipped if the same part is set again before its turn, as in fast typing.
     * @param {Partial<Work>} part
     */
    set(part: Partial<Work>): Promise<void>;
    /**
     * Takes some edits out and puts others in, as one step of undo.
     * @param {AnchoredEdit[]} removed
     * @param {[index: number, change: Change][]} added
     */
    amend(removed: AnchoredEdit[], added?: [index: number, change: Change][]): Promise<void>;
    /** @param {"done" | "undone"} from `done` to undo, `undone` to redo. */
    step(from: "done" | "undone"): Promise<void>;
    /** Aborted when the user cancels. */
    get signal(): AbortSignal;
    /** Abandons every change that has not yet taken effect. */
    cancel(): void;
    /** Resolves when every change asked for so far has taken effect or failed. */
    get settled(): Promise<unknown>;
}
