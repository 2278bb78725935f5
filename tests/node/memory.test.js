import assert from "node:assert/strict";
import { test } from "node:test";
import { analyse, init } from "gistline";
import { bulletin } from "../../bench/text.js";
import { initSync } from "../../pkg/gistline.js";

test("room for a long input is made at once, and only once", async () => {
  await init();
  const { memory } = initSync();
  // Spaces need little memory, so only making room can account for the growth.
  const text = bulletin(200) + " ".repeat(4_000_000);
  analyse(text).free();
  const bytes = memory.buffer.byteLength;
  assert(bytes > 12 * text.length);
  analyse(text).free();
  assert.equal(memory.buffer.byteLength, bytes);
});
