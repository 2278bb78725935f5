// The work that is timed in Node or in the browser. It checks its result, without which a speed means nothing.

/** @import { Programme } from "gistline" */
/** @import { GistLine } from "gistline/element" */
/** @import { Task } from "./features.js" */
/** @typedef {Task & { words: number }} Job */
/** @typedef {{ ms: number }} Timing */
/** @typedef {{ run: () => Promise<Timing>, close?: () => unknown }} Work */

/** @type {(condition: unknown, claim: string) => void} */
function expect(condition, claim) {
  if (!condition) throw new Error(`It is not true that ${claim}.`);
}

/** @type {(programme: Programme | undefined, job: Job) => void} */
export function check(programme, { format, words, options }) {
  expect(programme?.format === format, `the input is read as ${format}`);
  const segments = programme?.segments ?? [];
  let found = 0;
  for (const { sentences } of segments) for (const { text } of sentences) found += text.split(/\s/).length;
  expect(Math.abs(found / words - 1) < 0.03, `the sentences hold the text's ${words} words (they hold ${found})`);
  const stories = segments.filter(({ kind }) => kind === "story");
  const isSummarised = stories.every(({ sentences }) => sentences.some(({ selected }) => selected));
  expect(
    isSummarised && (options.gist === false || stories.every(({ gist }) => gist?.text)),
    "each story is summarised",
  );
}

/** @type {(text: string) => void} */
export const checkExport = (text) => expect(text.length > 0, "the export holds something");

/**
 * Times some work, and checks its first result.
 * @type {<T>(work: () => T | Promise<T>, verify: (result: T) => unknown) => Work["run"]}
 */
export function timer(work, verify) {
  let isChecked = false;
  return async () => {
    const start = performance.now();
    const result = await work();
    const ms = performance.now() - start;
    if (!isChecked) await verify(result);
    isChecked = true;
    return { ms };
  };
}

/** Docx is the one format that is not text. @type {(bytes: Uint8Array, job: Job) => import("gistline").Input} */
function inputOf(bytes, { format }) {
  if (format === "docx") return bytes;
  const text = new TextDecoder().decode(bytes);
  return format === "words" ? JSON.parse(text) : text;
}

/** @type {(library: typeof import("gistline") | typeof import("gistline/worker"), bytes: Uint8Array, job: Job) => Promise<Work>} */
export async function inLibrary(library, bytes, job) {
  const [input, { call, options, exportFormat }] = [inputOf(bytes, job), job];
  const verify = (/** @type {Programme} */ programme) => check(programme, job);
  const whole = () => library.summarise(input, options);
  if (call === "summarise") return { run: timer(whole, verify) };
  if (call === "analyse") {
    const analyse = async () => (await library.analyse(input)).free();
    return { run: timer(analyse, async () => verify(await whole())) };
  }
  const analysis = await library.analyse(input);
  const programme = await analysis.summarise(options);
  verify(programme);
  let turn = 0;
  const run = exportFormat
    ? timer(() => library.exportAs(programme, exportFormat), checkExport)
    : timer(() => analysis.summarise({ length: { sentences: 1 + (turn++ % 3) } }), verify);
  return { run, close: analysis.free };
}

/** @type {(selector: string) => HTMLInputElement} */
const control = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));
const viewer = () => /** @type {GistLine | null} */ (document.querySelector("gist-line"));

/** @param {() => void} act */
async function untilPainted(act) {
  await new Promise((resolve, reject) => {
    // A refusal is only written on the page.
    const refusals = new MutationObserver(() => {
      const message = document.querySelector(":is(#problems, #text-problem, .gl-error):not(:empty)")?.textContent;
      if (message) reject(new Error(message));
    });
    for (const alert of document.querySelectorAll("[role=alert]")) refusals.observe(alert, { childList: true });
    document.addEventListener("gistline-result", () => resolve(refusals.disconnect()), { once: true });
    act();
  });
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return viewer()?.programme;
}

/** @type {(name: string, value: string | boolean) => Promise<Programme | undefined>} */
const set = (name, value) =>
  untilPainted(() => {
    const field = control(`[name=${name}]`);
    Object.assign(field, typeof value === "string" ? { value } : { checked: value });
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });

/** @type {(format: string) => Promise<string>} Resolves to the file's address, and does not save it. */
const download = (format) =>
  new Promise((resolve) => {
    HTMLAnchorElement.prototype.click = function () {
      resolve(this.href);
    };
    control(`[data-format=${format}]`).click();
  });

/**
 * From a paste, or a change of a control, until the whole result is painted; or from a click until the download starts.
 * @type {(file: File, job: Job) => Promise<Work>}
 */
export async function onPage(file, job) {
  const { call, format, options, exportFormat } = job;
  const clipboardData = new DataTransfer();
  if (format === "text") clipboardData.setData("text/plain", await file.text());
  else clipboardData.items.add(file);
  const paste = () => untilPainted(() => document.dispatchEvent(new ClipboardEvent("paste", { clipboardData })));
  const verify = (/** @type {Programme | undefined} */ programme) => check(programme, job);
  window.confirm = () => true;
  const close = async () => {
    control("[data-close]")?.click();
    await new Promise(requestAnimationFrame);
  };
  /** @type {(reset: () => unknown, run: Work["run"]) => Work} */
  const after = (reset, run) => ({ close, run: () => Promise.resolve(reset()).then(run) });

  const [name, usual, value] =
    (options.method && ["method", "auto", options.method]) ||
    (typeof options.gist === "object" && ["gistMethod", "auto", `${options.gist.method}`]) ||
    (call === "re-rank" ? ["amount", "", "3"] : ["", "", ""]);
  if (!name && !exportFormat) return after(close, timer(paste, verify));
  verify(await paste());
  if (options.segment === false) await set("segment", false);
  if (exportFormat) return { close, run: timer(() => download(exportFormat), checkExport) };
  const change = timer(() => set(name, value), verify);
  return after(() => control(`[name=${name}]`).value !== usual && set(name, usual), change);
}
