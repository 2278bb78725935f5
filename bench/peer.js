// Builds the `summary` crate for WebAssembly, with gistline's own optimisation, and loads it.

import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { run } from "../scripts/run.js";
import { ensureToolchain, targetFolder, WASM_TARGET } from "../scripts/toolchain.js";

/** @returns {(text: string) => string[]} */
export function buildSummaryCrate() {
  ensureToolchain();
  const folder = join(targetFolder(), "peer");
  const crate = ["--manifest-path", "bench/peer/Cargo.toml", "--target-dir", folder];
  run("cargo", "build", "--quiet", "--locked", "--release", "--target", WASM_TARGET, ...crate);
  const wasm = join(folder, WASM_TARGET, "release", "gistline_peer.wasm");
  run("wasm-bindgen", wasm, "--target", "nodejs", "--out-dir", folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "commonjs" }');
  return createRequire(import.meta.url)(join(folder, "gistline_peer.js")).summarise;
}
