// Everything that is timed against wink-nlp. A row prepares a text, checks its result once, and returns the work to time.

/** @import { Browser } from "playwright-core" */
/** @import { ExportFormat, Options, Programme } from "gistline" */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { analyse, exportAs, summarise } from "gistline";
import { launchChromium } from "../scripts/browsers.js";
import { buildCommand } from "../scripts/command.js";
import { serve } from "../scripts/serve.js";
import { pasteToPaint } from "./page.js";
import { raw } from "./text.js";

/** @typedef {(text: string) => (() => unknown) | Promise<() => unknown>} Row */

/**
 * A result must cover the text and summarise it, or its speed means nothing.
 * @param {Programme} programme
 * @param {Options} options
 */
function check({ text, segments }, options = {}) {
  const covered = segments.flatMap(({ sentences }) => sentences).reduce((sum, { text }) => sum + text.length, 0);
  assert(covered > 0.8 * text.length, "the sentences cover the text");
  const stories = segments.filter(({ kind }) => kind === "story");
  assert(stories.every(({ sentences }) => sentences.some(({ selected }) => selected)));
  assert(options.gist === false || stories.every(({ gist }) => gist?.text));
}

/** @type {(options?: Options, alter?: (text: string) => string) => Row} */
const whole = (options, alter) => (given) => {
  const text = alter?.(given) ?? given;
  check(summarise(text, options), options);
  return () => summarise(text, options);
};

/** @type {Row} */
function rerank(text) {
  const analysis = analyse(text);
  analysis.summarise();
  let calls = 0;
  const again = () => analysis.summarise({ length: { sentences: 1 + (calls++ % 3) } });
  check(again());
  return again;
}

/**
 * The stages that run once, on an input that makes one of them work.
 * @type {(prepare: (text: string) => import("gistline").Input) => Row}
 */
const analysing = (prepare) => (text) => {
  const input = prepare(text);
  check(summarise(input));
  return () => analyse(input).free();
};

/** @param {string} text */
const withConfidences = (text) =>
  text.split(/\s+/).map((text, n) => ({ text, startMs: n * 300, endMs: n * 300 + 280, confidence: 1 - (n % 7) / 20 }));

/** @type {(format: ExportFormat) => Row} */
const exporting = (format) => (text) => {
  // An EDL holds at most 999 events, hence one story.
  const options = format === "edl" ? { segment: false } : {};
  const words = text.split(/\s+/).map((text, n) => ({ text, startMs: n * 80, endMs: n * 80 + 70 }));
  const programme = summarise(words, options);
  assert(exportAs(programme, format).length > 0);
  return () => exportAs(programme, format);
};

/** @type {Promise<{ browser: Browser, server: Awaited<ReturnType<typeof serve>>, page: import("playwright-core").Page }> | undefined} */
let chromium;

async function openChromium() {
  const [browser, server] = await Promise.all([launchChromium(), serve()]);
  const page = await browser.newPage();
  await page.goto(`${server.url}package.json`);
  return { browser, server, page };
}

export async function closeChromium() {
  const { browser, server } = (await chromium) ?? {};
  await browser?.close();
  server?.close();
}

/** @type {Row} */
async function inWorker(text) {
  chromium ??= openChromium();
  const { page } = await chromium;
  const call = await page.evaluateHandle(async (text) => {
    const { summarise } = await import(`${location.origin}/pkg/worker.js`);
    return () => summarise(text);
  }, text);
  check(JSON.parse(await call.evaluate(async (call) => JSON.stringify(await call()))));
  // The browser's clock is coarse, so short calls are timed several at once.
  const repeats = Math.ceil(30_000 / text.length);
  return () =>
    call.evaluate(async (call, repeats) => {
      const start = performance.now();
      for (let n = 0; n < repeats; n++) await call();
      return { ms: (performance.now() - start) / repeats };
    }, repeats);
}

/** @type {Row} */
async function onPage(text) {
  chromium ??= openChromium();
  const { browser, server } = await chromium;
  return async () => ({ ms: await pasteToPaint(browser, server.url, text) });
}

/** @type {string | undefined} */
let command;

/** @type {Row} */
function asCommand(input) {
  command ??= buildCommand("release");
  const path = command;
  const run = () => execFileSync(path, ["--quiet", "--format", "jsonl"], { input, maxBuffer: Infinity });
  check(JSON.parse(run().toString()).programme);
  return run;
}

/** @type {<T extends string>(group: string, names: T[], row: (name: T) => Row) => Record<string, Row>} */
const each = (group, names, row) => Object.fromEntries(names.map((name) => [`${group}: ${name}`, row(name)]));

/** @type {Record<string, Row>} */
export const rows = {
  "default pipeline": whole(),
  "raw text": whole({}, raw),
  "ranking alone": whole({ segment: false, gist: false }),
  "stages: reading, sentences and names": analysing((text) => text),
  "stages: the same, restoring sentences": analysing(raw),
  "stages: the same from timed words, with doubt": analysing(withConfidences),
  "stages: all but gists": whole({ gist: false }),
  ...each("method", ["mlp", "novelty", "content", "context", "lead"], (method) => whole({ method })),
  ...each("gist", ["staged", "staged-whole", "lead"], (method) => whole({ gist: { method } })),
  "every word returned": whole({ words: true }),
  "re-ranking": rerank,
  ...each("export", ["text", "markdown", "csv", "json", "vtt", "edl"], exporting),
  "worker in Chromium": inWorker,
  "page, paste to paint": onPage,
  "command, with its start-up": asCommand,
};
