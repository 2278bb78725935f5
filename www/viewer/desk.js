// One transcript's work and its result. Changes take effect in order, and one that fails changes nothing.

import { analyse, formatTimes, init } from "../../pkg/worker.js";
import { anchorAt, locate } from "./anchors.js";

/** @import { Edit, ExportOptions, Input, Options, Programme, Sentence, Span } from "../../pkg/index.js" */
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

export class Desk {
  /** @type {State} */
  state = { options: {}, timing: {}, edits: [], done: [], undone: [] };
  /** @type {Result | undefined} */
  result;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Map<string, Partial<Work>>} */
  #newest = new Map();
  #running = new AbortController();

  /**
   * Sets part of the work. It is skipped if the same part is set again before its turn, as in fast typing.
   * @param {Partial<Work>} part
   */
  set(part) {
    const fields = Object.keys(part).join();
    this.#newest.set(fields, part);
    const history = part.edits && { done: [], undone: [] };
    return this.#change((state) => (this.#newest.get(fields) === part ? { ...state, ...part, ...history } : state));
  }

  /**
   * Takes some edits out and puts others in, as one step of undo.
   * @param {AnchoredEdit[]} removed
   * @param {[index: number, change: Change][]} added
   */
  amend(removed, added = []) {
    const texts = this.result?.sentences.map(({ text }) => text) ?? [];
    const anchored = added.map(([index, change]) => ({ ...change, anchor: anchorAt(texts, index) }));
    return this.#change((state) => {
      const edits = [...state.edits.filter((edit) => !removed.includes(edit)), ...anchored];
      return { ...state, edits, done: [...state.done, state.edits], undone: [] };
    });
  }

  /** @param {"done" | "undone"} from `done` to undo, `undone` to redo. */
  step(from) {
    const to = from === "done" ? "undone" : "done";
    return this.#change((state) => {
      const edits = state[from].at(-1);
      return edits ? { ...state, edits, [from]: state[from].slice(0, -1), [to]: [...state[to], state.edits] } : state;
    });
  }

  /** Aborted when the user cancels. */
  get signal() {
    return this.#running.signal;
  }

  /** Abandons every change that has not yet taken effect. */
  cancel() {
    this.#running.abort();
    this.#running = new AbortController();
  }

  /** Resolves when every change asked for so far has taken effect or failed. */
  get settled() {
    return this.#queue;
  }

  /** @param {(state: State) => State} revise */
  #change(revise) {
    const { signal } = this;
    const turn = this.#queue.then(() => this.#apply(revise(this.state), signal));
    this.#queue = turn.catch(() => {});
    return turn;
  }

  /** @type {(state: State, signal: AbortSignal) => Promise<void>} */
  async #apply(state, signal) {
    signal.throwIfAborted();
    if (state !== this.state && state.input !== undefined) {
      const old = this.result?.reading;
      const reading = old && state.input === this.state.input ? old : await read(state.input, signal);
      try {
        this.result = await summarise(reading, state, signal);
      } finally {
        if (reading !== old) (this.result?.reading === reading ? old : reading)?.analysis.free();
      }
    }
    this.state = state;
  }
}

/** @type {(input: Input, signal: AbortSignal) => Promise<Reading>} */
async function read(input, signal) {
  await init();
  const analysis = await analyse(input, { signal });
  try {
    /** @param {boolean} words */
    const list = (words) => analysis.summarise({ segment: false, method: "lead", gist: false, words, signal });
    // Words are slow to fetch from the worker, and text that is shown as it was given has no confidences to doubt.
    let plain = await list(typeof input !== "string");
    if (!plain.words && plain.text !== input) plain = await list(true);
    const sentences = sentencesOf(plain);
    /** @type {Span[][]} */
    const doubtful = sentences.map(() => []);
    let index = 0;
    for (const word of plain.words?.filter((word) => word.doubtful) ?? []) {
      while (word.start >= sentences[index + 1]?.spans[0].start) index++;
      doubtful[index].push(word);
    }
    return { analysis, sentences, hasSpeakers: sentences.some(({ speaker }) => speaker), doubtful };
  } catch (error) {
    analysis.free();
    throw error;
  }
}

/** @type {(reading: Reading, work: Work, signal: AbortSignal) => Promise<Result>} */
async function summarise(reading, work, signal) {
  const texts = reading.sentences.map(({ text }) => text);
  /** @type {Pick<Result, "placed" | "setAside">} */
  const { placed, setAside } = { placed: [], setAside: [] };
  /** @type {Edit[]} */
  const edits = [];
  for (const edit of work.edits) {
    const { anchor, ...change } = edit;
    const index = locate(texts, anchor) ?? -1;
    const sentence = reading.sentences[index];
    if (sentence && (change.type !== "speaker" || change.from === sentence.speaker)) {
      placed.push({ edit, index });
      edits.push(change.type === "speaker" ? change : { ...change, at: sentence.spans[0]?.start ?? 0 });
    } else setAside.push(edit);
  }

  const options = { ...work.options, edits };
  const programme = await reading.analysis.summarise({ ...options, signal });
  const sentences = sentencesOf(programme);
  const starts = sentences.flatMap(({ startMs }) => startMs ?? []);
  const lengths = programme.segments.flatMap(({ startMs, endMs = 0 }) =>
    startMs === undefined ? [] : endMs - startMs,
  );
  const [times, durations] = await Promise.all([formatTimes(starts, work.timing), formatTimes(lengths)]);
  signal.throwIfAborted();
  return { reading, programme, options, sentences, placed, setAside, times, durations };
}

/** @param {Programme} programme */
const sentencesOf = (programme) => programme.segments.flatMap((segment) => segment.sentences);
