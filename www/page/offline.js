// The one-file page's entry. From file:// nothing can be fetched, so the worker and the WebAssembly are in the page.

import { init } from "../../pkg/worker.js";
import { find } from "../viewer/dom.js";
import { fromBase64 } from "./saved-work.js";
import "./page.js";
import { warmUp } from "./warm-up.js";

const embedded = (/** @type {string} */ id) => find(document, `#${id}`, HTMLScriptElement).text;
const thread = URL.createObjectURL(new Blob([embedded("thread")], { type: "text/javascript" }));

init({ wasm: fromBase64(embedded("wasm")), worker: () => new Worker(thread) }).then(warmUp, () => {});
