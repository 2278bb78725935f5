// A segment of the transcript: a story under its gist with its extracts marked, or filler folded away.

import { h } from "./dom.js";
import { KINDS, STYLES } from "./items.js";
import { facts, gistLine } from "./running-order.js";
import { markedWords } from "./sentence.js";

/** @import { Sentence } from "../../pkg/index.js" */
/** @import { Result } from "./desk.js" */
/** @import { Item } from "./items.js" */

/**
 * @typedef {object} Look
 * @property {RegExp | undefined} pattern What the user is searching for.
 * @property {(index: number) => boolean} shows Whether a sentence is in the view.
 */

/** Captions have no paragraphs, and a wall of text is slow both to read and to lay out. */
const LONGEST_PARAGRAPH = 6;
const MOST_NAMES = 6;

/**
 * The segment's empty element, and its children, which are made only as they are wanted.
 * @type {(item: Item, result: Result, look: Look) => [HTMLElement, Iterable<HTMLElement>]}
 */
export function section(item, result, look) {
  const { segment, first, number } = item;
  function* children() {
    yield number ? heading(item) : fold(item);
    yield* paragraphs(item, result, look);
    if (segment.soundBites.length > 0) yield soundBites(item, result);
  }
  if (number) return [h("section", { class: "gl-story" }), children()];
  const hidden = !segment.sentences.some((_, offset) => look.shows(first + offset));
  const open = result.programme.segments.every(({ kind }) => kind !== "story");
  return [h("details", { class: "gl-filler", hidden, open }), children()];
}

/** @param {Item} item */
function fold({ segment: { kind, sentences }, time, length }) {
  const opening = h("span", { class: "gl-opening" }, sentences[0].text);
  return h("summary", {}, facts(KINDS[kind], [time, length]), opening);
}

/** @param {Item} item */
function heading({ segment: { gist, style, entities }, first, number, time, length }) {
  /** @type {(command: string, text: string) => HTMLElement} */
  const tool = (command, text) =>
    h(
      "button",
      { type: "button", "data-command": command, "data-at": first, "aria-label": `${text}: story ${number}` },
      text,
    );
  const names = entities.slice(0, MOST_NAMES).map(({ text, kind }) => h("li", { title: kind }, text));
  return h(
    "header",
    {},
    facts(`Story ${number}`, [time, length, style && STYLES[style], gist?.edited && "Gist edited"]),
    h("p", { class: "gl-tools" }, tool("edit", "Edit"), first > 0 && tool("merge", "Merge up")),
    h("h2", { class: "gl-gist" }, gist ? gistLine(gist) : `Story ${number}`),
    names.length > 0 && h("ul", { class: "gl-names", "aria-label": "Names in the story" }, names),
  );
}

/** @type {(item: Item, result: Result, look: Look) => Generator<HTMLElement>} */
function* paragraphs({ segment, first }, { programme: { text }, reading, placed, times }, { pattern, shows }) {
  const choices = placed.filter(({ edit }) => edit.type === "pin" || edit.type === "drop");
  const chosen = new Map(choices.map(({ edit, index }) => [index, edit.type]));
  const hasCues = times.length > 0 || reading.hasSpeakers;
  /** @type {string | undefined} */
  let lastSpeaker;
  for (const run of runs(text, segment.sentences, (offset) => shows(first + offset))) {
    const { speaker } = segment.sentences[run[0]];
    const who = speaker !== lastSpeaker && speaker && h("b", {}, speaker, " ");
    lastSpeaker = speaker;
    const sentences = run.flatMap((offset) => {
      const [sentence, index] = [segment.sentences[offset], first + offset];
      const marks = { kept: segment.gist?.parts ?? [], doubtful: reading.doubtful[index], pattern };
      const attributes = {
        "data-sentence": index,
        "data-state": chosen.get(index) ?? (sentence.suspect && "suspect"),
        tabindex: sentence.selected || offset === 0 ? 0 : -1,
      };
      return [h(sentence.selected ? "mark" : "span", attributes, markedWords(text, sentence, marks)), " "];
    });
    const cue = hasCues && h("div", { class: "gl-cue" }, who, times[first + run[0]]);
    yield h("div", { class: "gl-turn" }, cue, h("p", {}, sentences));
  }
}

/**
 * The indices of the sentences on show, grouped into paragraphs.
 * @type {(text: string, sentences: Sentence[], shows: (index: number) => boolean) => number[][]}
 */
function runs(text, sentences, shows) {
  /** @type {number[][]} */
  const found = [];
  for (const [index, { speaker, spans }] of sentences.entries()) {
    if (!shows(index)) continue;
    const [run = [], previous] = [found.at(-1), sentences[index - 1]];
    const runsOn = run.at(-1) === index - 1 && run.length < LONGEST_PARAGRAPH && speaker === previous.speaker;
    if (runsOn && !/\n\s*\n|>>/.test(text.slice(previous.spans.at(-1)?.end, spans[0].start))) run.push(index);
    else found.push([index]);
  }
  return found;
}

/** @type {(item: Item, result: Result) => HTMLElement} */
function soundBites({ segment: { soundBites, sentences }, first }, { times }) {
  const bites = soundBites.map(({ text, start, end, speaker }) => {
    const from = first + sentences.findIndex(({ spans }) => spans.some((span) => span.end > start));
    const to = first + sentences.findLastIndex(({ spans }) => spans.some((span) => span.start < end));
    const who = h("span", { class: "gl-cue" }, speaker && h("b", {}, speaker, " "), times[from], " ");
    return h("li", {}, h("button", { type: "button", "data-go": from, "data-to": to }, who, h("q", {}, text)));
  });
  const summary = h("summary", {}, `Sound bites (${bites.length})`);
  return h("details", { class: "gl-bites" }, summary, h("ul", {}, bites));
}
