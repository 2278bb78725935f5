// Checks formatting, lints and types, and reports every failure. tsc reads the declarations in pkg/.

import { join } from "node:path";
import { attempt, stop } from "./run.js";
import { ensureToolchain, targetFolder, WASM_TARGET } from "./toolchain.js";

ensureToolchain();
const denyWarnings = ["--locked", "--", "--deny", "warnings"];
const peer = ["--manifest-path", "bench/peer/Cargo.toml"];
const passes = [
  attempt("cargo", "fmt", "--all", "--check"),
  attempt("cargo", "clippy", "--workspace", "--all-targets", ...denyWarnings),
  attempt("cargo", "clippy", "--lib", "--no-default-features", "--target", WASM_TARGET, ...denyWarnings),
  attempt("cargo", "fmt", ...peer, "--check"),
  attempt("cargo", "clippy", ...peer, "--target-dir", join(targetFolder(), "peer"), ...denyWarnings),
  attempt("biome", "check", "--error-on-warnings"),
  attempt("tsc"),
  attempt("node", "scripts/ruff.js"),
];
if (passes.includes(false)) stop("Lint failed. `npm run format` mends formatting.");
