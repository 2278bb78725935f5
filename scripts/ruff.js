// Lints the Python teachers and checks their formatting; with --write, formats them. This Ruff needs no Python.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";
import { root, stop } from "./run.js";

const FOLDER = "train/teachers";
const SETTINGS = { "line-length": 120, lint: { select: ["E", "F", "W", "I", "B", "UP", "ANN"], ignore: ["B905"] } };

const ruff = new Workspace(SETTINGS, PositionEncoding.Utf16);
const faults = [];
for (const name of readdirSync(join(root, FOLDER)).filter((name) => name.endsWith(".py"))) {
  const path = join(root, FOLDER, name);
  /** @type {() => import("@astral-sh/ruff-wasm-nodejs").Diagnostic[]} */
  const check = () => ruff.check(readFileSync(path, "utf8"));
  // The formatter throws on what it cannot parse.
  if (!check().some(({ code }) => code === "invalid-syntax")) {
    const source = readFileSync(path, "utf8");
    const formatted = ruff.format(source);
    if (formatted !== source && process.argv.includes("--write")) writeFileSync(path, formatted);
    else if (formatted !== source) faults.push(`${FOLDER}/${name}: not formatted`);
  }
  for (const { code, message, start_location: at } of check()) {
    faults.push(`${FOLDER}/${name}:${at.row}:${at.column}: ${code} ${message}`);
  }
}
if (faults.length > 0) stop(faults.join("\n"));
