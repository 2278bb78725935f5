// Prints the page's longest main-thread task in Chromium at each step of three hours' work.

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "../scripts/browsers.js";
import { serve } from "../scripts/serve.js";
import { threeHoursPlain, threeHoursTimed } from "../tests/browser/three-hours.js";

/** @import { Browser, Page } from "playwright-core" */

const LONGEST_TASK_MS = 100;
/** Other programs only ever add time, so each figure is the least of this many runs. */
const RUNS = 3;

/** @param {Page} page */
const settled = (page) =>
  page.waitForFunction(
    () => !document.querySelector("[aria-busy=true]") && document.querySelector("gist-line:not([hidden]) .gl-row"),
  );

/** @type {(page: Page, file: string) => Record<string, () => Promise<unknown>>} */
const stepsFor = (page, file) => {
  const field = (/** @type {string} */ name) => page.locator(`gist-line:not([hidden]) [name=${name}]`);
  return {
    "open a file": () => page.setInputFiles("#files", file),
    "change the length": () => field("amount").fill("3"),
    "change the method": () => field("method").selectOption("novelty"),
    search: () => field("search").pressSequentially("the"),
    "go to the last story": () => page.locator(".gl-row:not(.gl-filler-row) button").last().click(),
    scroll: () => page.mouse.wheel(0, -40_000),
    pin: () => page.keyboard.press("p"),
    merge: () => page.keyboard.press("m"),
    undo: () => page.keyboard.press("Control+z"),
    "extracts only": () => page.keyboard.press("e"),
    "how it works": () => page.keyboard.press("h"),
    "back to the transcript": () => page.keyboard.press("h"),
    "take it as one story": () => field("segment").evaluate((box) => /** @type {HTMLElement} */ (box).click()),
    export: () =>
      Promise.all([page.waitForEvent("download"), page.locator("[data-format=json]").dispatchEvent("click")]),
    save: () => Promise.all([page.waitForEvent("download"), page.keyboard.press("Control+s")]),
    paste: () => page.focus("#text").then(() => page.keyboard.press("Control+v")),
    "put the text in the box": () => page.click("#edit"),
    "type in it": () => page.keyboard.type(" More."),
  };
};

/** @typedef {{ name: string, pid: number, tid: number, dur?: number, tdur?: number, args: { name?: string } }} TraceEvent */

/**
 * The longest task on a page's main thread in a trace, in milliseconds by the clock and of processor time.
 * @param {TraceEvent[]} events
 */
function longestIn(events) {
  const threads = events.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = events.filter(
    (task) => task.dur && threads.some(({ pid, tid }) => pid === task.pid && tid === task.tid),
  );
  if (tasks.length === 0) throw new Error("The trace holds no task.");
  const most = (/** @type {"dur" | "tdur"} */ key) => tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0);
  return { clock: most("dur") / 1000, processor: most("tdur") / 1000 };
}

/** @type {(browser: Browser, url: string) => Promise<Map<string, ReturnType<typeof longestIn>>>} */
async function longestTasks(browser, url) {
  const folder = await mkdtemp(join(tmpdir(), "gistline-"));
  const file = join(folder, "three-hours.json");
  await writeFile(file, threeHoursTimed());
  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  await page.goto(url);
  await page.evaluate((text) => navigator.clipboard.writeText(text), threeHoursPlain());
  const longest = new Map();
  for (const [name, step] of Object.entries(stepsFor(page, file))) {
    await browser.startTracing(page, { categories: ["toplevel"] });
    await step();
    await settled(page);
    await page.waitForTimeout(200);
    longest.set(name, longestIn(JSON.parse(String(await browser.stopTracing())).traceEvents));
  }
  await page.close();
  await rm(folder, { recursive: true });
  return longest;
}

const [server, browser] = await Promise.all([serve(), launchChromium()]);
const runs = [];
for (let run = 0; run < RUNS; run++) runs.push(await longestTasks(browser, server.url));
await browser.close();
server.close();
/** @type {Record<string, { clock: number, processor: number }>} */
const least = {};
for (const [step, { clock, processor }] of runs.flatMap((run) => [...run])) {
  least[step] = {
    clock: Math.round(Math.min(clock, least[step]?.clock ?? clock)),
    processor: Math.round(Math.min(processor, least[step]?.processor ?? processor)),
  };
}
console.log("The longest main-thread task, in ms. The two figures differ when the machine is busy.");
console.table(least);
if (Object.values(least).some(({ clock }) => clock > LONGEST_TASK_MS)) process.exitCode = 1;
