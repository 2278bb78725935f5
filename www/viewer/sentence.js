// One sentence of the transcript, with the gist's words, doubtful words and search matches marked in place.

import { h } from "./dom.js";
import { DOUBT } from "./running-order.js";

/** @import { Sentence, Span } from "../../pkg/index.js" */

/**
 * The words as the transcript has them, less any time stamp or sound note among them.
 * @type {(text: string, sentence: Sentence) => string}
 */
export const wording = (text, { spans }) => spans.map(({ start, end }) => text.slice(start, end)).join(" ");

/**
 * A pattern for what the user typed, in any case, across line wraps and with either apostrophe.
 * @param {string} search
 */
export function patternFor(search) {
  const literal = search.trim().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return literal ? new RegExp(literal.replace(/\s+/g, "\\s+").replace(/['’]/g, "['’]"), "giu") : undefined;
}

/**
 * Those of `ranges` that touch a sentence, as offsets into its wording.
 * @type {(sentence: Sentence, ranges: Span[]) => Span[]}
 */
function within({ spans }, ranges) {
  let offset = 0;
  return spans.flatMap((span) => {
    const shift = offset - span.start;
    offset += span.end - span.start + 1;
    return ranges
      .filter(({ start, end }) => start < span.end && end > span.start)
      .map(({ start, end }) => ({ start: Math.max(start, span.start) + shift, end: Math.min(end, span.end) + shift }));
  });
}

/**
 * @param {string} text The programme's.
 * @param {Sentence} sentence
 * @param {{ kept: Span[], doubtful: Span[], pattern: RegExp | undefined }} marks
 */
export function markedWords(text, sentence, { kept, doubtful, pattern }) {
  const words = wording(text, sentence);
  const found = pattern ? [...words.matchAll(pattern)] : [];
  const layers = Object.entries({
    "gl-kept": within(sentence, kept),
    "gl-doubt": within(sentence, doubtful),
    "gl-found": found.map(({ index, 0: match }) => ({ start: index, end: index + match.length })),
  });
  const edges = layers.flatMap(([, ranges]) => ranges.flatMap(({ start, end }) => [start, end]));
  if (edges.length === 0) return [words];
  const cuts = [...new Set([0, ...edges])].sort((one, other) => one - other);
  return cuts.map((cut, index) => {
    const piece = words.slice(cut, cuts[index + 1]);
    const on = layers.filter(([, ranges]) => ranges.some(({ start, end }) => start <= cut && cut < end));
    const names = on.map(([name]) => name);
    return on.length ? h("span", { class: names.join(" "), title: names.includes("gl-doubt") && DOUBT }, piece) : piece;
  });
}
