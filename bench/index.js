// npm run bench -- [FILTER...] [--text FILE] [--sizes 600,10000]
// Times pkg/ as it stands, and prints Markdown. A FILTER is a pattern for "table: row", such as "^page: export".

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { stop } from "../scripts/run.js";
import { ensurePackages } from "../scripts/toolchain.js";
import { contenders } from "./contenders.js";
import { features } from "./features.js";
import { measure } from "./measure.js";
import { buildSummaryCrate } from "./peer.js";
import { texts } from "./text.js";
import { check } from "./work.js";

const MILLION = 1_000_000;
/** Beside the peers, small sizes are timed on this many different texts, and large ones on at least two. */
const MOST_TEXTS = 16;

const { values, positionals } = parseArgs({
  options: { text: { type: "string" }, sizes: { type: "string" } },
  allowPositionals: true,
});
const sizes = values.sizes?.split(",").map(Number) ?? [600, 10_000, 100_000, MILLION];
const source = values.text && readFileSync(resolve(process.env.INIT_CWD ?? "", values.text), "utf8");
const filter = new RegExp(positionals.join("|"), "i");

ensurePackages();
const { summarise } = await import("gistline");
const { MAX_BYTES } = await import("../js/arguments.js");
const { interfaces, closeChromium } = await import("./interfaces.js");
const { footprints } = await import("./footprint.js");

/** @type {(table: string, rows: string[]) => string[]} */
const chosen = (table, rows) => rows.filter((row) => filter.test(`${table}: ${row}`));
/** @type {(value: number, digits?: number) => string} */
const figure = (value, digits = 3) => value.toLocaleString("en-GB", { maximumSignificantDigits: digits });
const sizeHeadings = sizes.map((words) => `${words.toLocaleString("en-GB")} words`);
let rowCount = 0;

/** @type {(headings: string[], rows: string[][]) => void} */
function printTable(headings, rows) {
  const lines = [headings, headings.map((_, n) => (n ? "---:" : "---")), ...rows];
  if (rows.length > 0) console.log(`\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
  rowCount += rows.length;
}

async function printPeers() {
  const rows = [];
  if (sizes.every((words) => words >= MILLION)) return;
  for (const name of chosen("Peers", ["default pipeline", "raw text", "ranking alone"])) {
    await contenders.gistline();
    const peers = {
      "wink-nlp": await contenders["wink-nlp"](),
      ...(name === "ranking alone" && { "the summary crate": buildSummaryCrate() }),
    };
    const { write, ...task } = features[name];
    const times = [];
    for (const words of sizes.filter((words) => words < MILLION)) {
      const count = Math.min(MOST_TEXTS, Math.max(2, Math.round(50_000 / words)));
      const inputs = texts(count, words, source).map((text) => ({ text, own: `${write(text)}` }));
      check(summarise(inputs[0].own, task.options), { ...task, words });
      /** @type {Record<string, (input: { text: string, own: string }) => unknown>} */
      const tasks = { own: ({ own }) => summarise(own, task.options) };
      for (const [peer, run] of Object.entries(peers)) tasks[peer] = ({ text }) => assert(run(text).length > 0);
      times.push({ words, ms: await measure(tasks, inputs) });
    }
    rows.push([name, ...times.map(({ words, ms }) => figure((ms.own * 1e6) / words))]);
    for (const peer of Object.keys(peers)) {
      const cells = times.map(({ words, ms }) => `${figure((ms[peer] * 1e6) / words)} (${figure(ms[peer] / ms.own)}x)`);
      rows.push([`… ${peer}`, ...cells]);
    }
  }
  printTable(["Nanoseconds a word", ...sizeHeadings.filter((_, n) => sizes[n] < MILLION)], rows);
}

/** @param {string} path Where each input is written. */
async function printInterfaces(path) {
  const tables = Object.entries(interfaces).map(([title, { offers, prepare }]) => {
    const names = chosen(title, Object.keys(features)).filter((name) => offers(features[name]));
    return { title, prepare, rows: new Map(names.map((name) => [name, [name, ...sizes.map(() => "")]])) };
  });
  for (const [column, words] of sizes.entries()) {
    // Not the first stretch, since a programme opens with its headlines.
    const [, text] = texts(2, words, source);
    for (const [name, { write, ...task }] of Object.entries(features)) {
      // A million words of every feature through every interface is slow, so it waits until --sizes asks for it.
      const isEverywhere = words < MILLION || values.sizes || name === "default pipeline";
      const due = tables.filter(({ title, rows }) => rows.has(name) && (isEverywhere || title === "Node"));
      if (due.length === 0) continue;
      console.error(`${name}, ${sizeHeadings[column]}`);
      const content = write(text);
      writeFileSync(path, content);
      for (const { prepare, rows } of due) {
        const isFirst = rows.keys().next().value === name;
        const work = content.length <= MAX_BYTES && (await prepare(path, { ...task, words }));
        const cell = work ? await time(work, words, isFirst) : "too large";
        rows.get(name)?.splice(1 + column, 1, cell);
      }
    }
  }
  for (const { title, rows } of tables) printTable([`${title}, ms`, ...sizeHeadings], [...rows.values()]);
}

/** @type {(work: import("./work.js").Work, words: number, isFirst: boolean) => Promise<string>} */
async function time({ run, close }, words, isFirst) {
  // The first work through an interface has to wait for the optimising compiler.
  const least = words < MILLION ? { rounds: 2, ms: isFirst ? 2000 : 150 } : { rounds: 1, ms: 0 };
  const { ms } = await measure({ ms: run }, undefined, least);
  await close?.();
  return figure(ms);
}

async function printFootprints() {
  const rows = [];
  for (const name of chosen("Footprint", Object.keys(footprints))) {
    const figures = await footprints[name]((words) => texts(1, words, source)[0]);
    rows.push([name, ...figures.map((value) => figure(value, 4))]);
  }
  printTable(["Footprint", "gistline", "wink-nlp"], rows);
}

console.log(`Node ${process.version} on ${cpus()[0].model}; ${values.text ?? "a generated bulletin"}.`);
await printPeers();
await printFootprints();
const folder = mkdtempSync(join(tmpdir(), "gistline-"));
await printInterfaces(join(folder, "transcript")).finally(() => {
  rmSync(folder, { recursive: true });
  return closeChromium();
});
if (rowCount === 0) {
  const names = [["Peers", "Footprint", ...Object.keys(interfaces)], Object.keys({ ...features, ...footprints })];
  stop(`Nothing matches. The tables are ${names[0].join(", ")}, and the rows are:\n${names[1].join("\n")}`);
}
