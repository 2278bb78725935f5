// The ways in to gistline. Each prepares a job on a file, and gives the work to time.

/** @import { Page } from "playwright-core" */
/** @import { Task } from "./features.js" */
/** @import { Job, Work } from "./work.js" */
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import * as gistline from "gistline";
import { launchChromium } from "../scripts/browsers.js";
import { buildCommand } from "../scripts/command.js";
import { serve } from "../scripts/serve.js";
import { check, checkExport, inLibrary, timer } from "./work.js";

/** @type {Promise<{ page: Page, close: () => Promise<void> }> | undefined} */
let chromium;
/** @type {string | undefined} */
let command;

async function openChromium() {
  const [browser, server] = await Promise.all([launchChromium(), serve()]);
  const page = await browser.newPage();
  await page.goto(server.url);
  return { page, close: () => browser.close().then(server.close) };
}

export const closeChromium = async () => (await chromium)?.close();

/** @type {(isOnPage: boolean) => (path: string, job: Job) => Promise<Work>} */
const inChromium = (isOnPage) => async (path, job) => {
  chromium ??= openChromium();
  const { page } = await chromium;
  // A file chooser is much the fastest way to give a page a large file.
  const chooser = await page.evaluateHandle(() =>
    document.head.appendChild(Object.assign(document.createElement("input"), { type: "file" })),
  );
  await chooser.setInputFiles(path);
  const work = await chooser.evaluateHandle(
    async (chooser, { job, isOnPage }) => {
      const [{ inLibrary, onPage }, worker] = await Promise.all(
        ["/bench/work.js", "/pkg/worker.js"].map((script) => import(script)),
      );
      const [file] = chooser.files ?? [];
      chooser.remove();
      return isOnPage ? onPage(file, job) : inLibrary(worker, new Uint8Array(await file.arrayBuffer()), job);
    },
    { job, isOnPage },
  );
  // The browser's clock is coarse, so short calls are timed several at once.
  const repeats = isOnPage ? 1 : Math.ceil(10_000 / job.words);
  return {
    run: () =>
      work.evaluate(async ({ run }, repeats) => {
        let ms = 0;
        for (let n = 0; n < repeats; n++) ms += (await run()).ms / repeats;
        return { ms };
      }, repeats),
    close: () => work.evaluate(({ close }) => close?.()).then(() => work.dispose()),
  };
};

/** @type {(path: string, job: Job) => Work} */
function asCommand(path, job) {
  command ??= buildCommand("release");
  const { format, exportFormat, options } = job;
  const input = format === "words" ? `${path}.jsonl` : path;
  if (format === "words") writeFileSync(input, `{"words":${readFileSync(path)}}`);
  const flags = Object.entries({
    format: exportFormat ?? "jsonl",
    lines: format === "words",
    method: options.method,
    gist: typeof options.gist === "object" && options.gist.method,
    "no-gist": options.gist === false,
    "no-segment": options.segment === false,
    "with-words": options.words,
  }).flatMap(([flag, value]) => (value ? `--${flag}${value === true ? "" : `=${value}`}` : []));
  const run = execFileSync.bind(null, command, [input, "--quiet", ...flags], { maxBuffer: Infinity });
  return {
    run: timer(run, (output) =>
      exportFormat ? checkExport(`${output}`) : check(JSON.parse(`${output}`).programme, job),
    ),
  };
}

/** @type {Record<string, { offers: (task: Task) => boolean, prepare: (path: string, job: Job) => Work | Promise<Work> }>} */
export const interfaces = {
  Node: {
    offers: () => true,
    prepare: (path, job) => gistline.init().then(() => inLibrary(gistline, readFileSync(path), job)),
  },
  Worker: { offers: ({ call }) => call !== "analyse", prepare: inChromium(false) },
  Page: {
    offers: ({ call, format, options }) =>
      call !== "analyse" && format !== "words" && options.gist !== false && !options.words,
    prepare: inChromium(true),
  },
  Command: { offers: ({ call }) => call === "summarise" || call === "export", prepare: asCommand },
};
