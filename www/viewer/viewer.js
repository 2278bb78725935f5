// What is inside a <gist-line>: it shows the desk's result, and turns clicks and keys into commands.

import { button, COMMANDS, commandFor } from "./commands.js";
import { Controls } from "./controls.js";
import { Cursor } from "./cursor.js";
import { Desk } from "./desk.js";
import { find, h, nextTask, patch, patchInSteps } from "./dom.js";
import { counted, itemsOf } from "./items.js";
import { report } from "./report.js";
import { row, strip } from "./running-order.js";
import { patternFor, wording } from "./sentence.js";
import { section } from "./transcript.js";
import { compare, workings } from "./workings.js";

/** @import { Target } from "./commands.js" */
/** @import { Result } from "./desk.js" */
/** @import { Item } from "./items.js" */
/** @import { Playback } from "./playback.js" */
/** @import { Comparison } from "./workings.js" */

const TEMPLATE = `
  <p class="gl-progress" hidden><label>Working… <progress></progress></label><button type="button">Cancel</button></p>
  <p class="gl-error" role="alert"></p>
  <div class="gl-result" hidden>
    <div class="gl-report"></div>
    <div class="gl-strip"></div>
    <div class="gl-columns">
      <div class="gl-side">
        <div class="gl-media"></div>
        <div class="gl-side-head"></div>
        <ol class="gl-order" aria-label="Running order"></ol>
        <p class="gl-legend"><span class="gl-extract">Extract</span> <span class="gl-kept">Word in the gist</span>
          <span class="gl-doubt">To check</span></p>
      </div>
      <div class="gl-text"></div>
    </div>
    <div class="gl-foot">
      <p class="gl-status" role="status"></p>
      <div class="gl-actions" role="group" aria-label="The chosen sentence"></div>
    </div>
  </div>`;

const ACTIONS = ["play", "quote", "pin", "drop", "split", "merge", "edit", "rename"];
/** Drawing gives way to scrolling and typing this often, */
const SLICE_MS = 12;
/** or less often in a very long text: each frame takes time in step with the text, so their number must not grow too. */
const SLICE_MS_A_SENTENCE = 0.004;
/** Shorter work shows no progress bar, which would only flicker. */
const PATIENCE_MS = 400;
const STATUS_MS = 4000;

export class Viewer {
  desk = new Desk();
  controls = new Controls();
  /** @type {Playback | undefined} */
  playback;
  /** The result on show, which may be a step behind the desk's. @type {Result | undefined} */
  #result;
  /** @type {Item[]} */
  #items = [];
  /** @type {number[]} */
  #matches = [];
  /** @type {WeakMap<Result, Promise<Comparison>>} */
  #comparisons = new WeakMap();
  #body = h("div");
  #cursor;
  #announced = this.desk.state.edits;
  #drawings = 0;
  #jobs = 0;
  #timers = { progress: 0, status: 0 };

  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
    this.#body.innerHTML = TEMPLATE;
    this.#part("strip").after(this.controls.form);
    this.#cursor = new Cursor(this.#part("text"));
    this.controls.show(this.desk.state);
    find(this.#body, ".gl-progress button", HTMLElement).addEventListener("click", () => this.desk.cancel());
    this.#body.addEventListener("click", (event) => this.#onClick(event));
    this.#body.addEventListener("keydown", (event) => this.onKey(event));
    this.#body.addEventListener("focusin", ({ target }) => {
      if (this.#cursor.followFocus(target)) this.#onCursor();
    });
    for (const type of ["input", "change"]) this.controls.form.addEventListener(type, (event) => this.#onField(event));
  }

  attach() {
    if (!this.#body.parentNode) this.host.append(this.#body);
  }

  /**
   * Waits for a change on the desk, showing progress if it is long, and then shows the result.
   * @param {Promise<unknown>} change
   */
  async follow(change) {
    await this.#whileBusy(change.then(() => this.#takeResult()));
    if (this.#announced === this.desk.state.edits) return;
    this.#announced = this.desk.state.edits;
    this.#emit("edit", this.#announced);
  }

  /** @type {Desk["amend"]} */
  amend(removed, added) {
    return this.follow(this.desk.amend(removed, added));
  }

  /** @param {unknown} error */
  fail(error) {
    if (error instanceof DOMException && error.name === "AbortError") {
      this.controls.show(this.desk.state);
      this.say("Cancelled.");
    } else {
      this.#part("error").textContent = error instanceof Error ? error.message : String(error);
      this.#emit("error", error);
    }
  }

  /** @param {string} news */
  say(news) {
    clearTimeout(this.#timers.status);
    this.#part("status").textContent = news;
    this.#timers.status = window.setTimeout(() => this.#part("status").replaceChildren(), STATUS_MS);
  }

  /** @param {Playback | undefined} playback */
  setPlayback(playback) {
    this.playback?.release();
    this.playback = playback;
    // A player that has no place in the embedder's page gets one here.
    this.#part("media").replaceChildren(...(playback && !playback.media.parentNode ? [playback.media] : []));
    this.#drawButtons();
  }

  onProgress() {
    const { playback } = this;
    const now = playback && !playback.media.paused ? playback.media.currentTime * 1000 : -1;
    const index = this.#result?.sentences.findLastIndex(({ startMs = 0, endMs = 0 }) => startMs <= now && now < endMs);
    this.#cursor.showPlaying(index ?? -1, playback?.reel === "extracts");
    this.#drawButtons();
  }

  /** @param {string} view */
  toggleView(view) {
    const field = this.controls.field("view");
    field.value = field.value === view ? "transcript" : view;
    return this.#changeView();
  }

  focusActions() {
    find(this.#body, ".gl-actions button:not([aria-disabled])", HTMLElement).focus();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { target, key, shiftKey } = event;
    if (!this.#result || event.defaultPrevented || !(target instanceof Element) || target.closest("dialog")) return;
    const isOnSentence = target.matches("[data-sentence]");
    const command = commandFor(event);
    if (key === "Enter" && target === this.controls.field("search")) this.#findNext(shiftKey);
    else if (target.matches("input:not([type=radio], [type=checkbox]), textarea, select, :read-write")) return;
    else if (isOnSentence && (key === "ArrowDown" || key === "ArrowUp")) {
      this.#cursor.step(key === "ArrowDown" ? 1 : -1, shiftKey);
      this.#onCursor();
    } else if (key === "Escape" && this.#cursor.from >= 0) {
      if (target.closest(".gl-actions")) this.#cursor.reveal({ focus: true });
      else this.#cursor.choose(-1);
      this.#onCursor();
    } else if (key === "Enter" && isOnSentence) this.#activate();
    else if (command && key !== "Enter") this.#run(command);
    else return;
    event.preventDefault();
  }

  /** @param {MouseEvent} event */
  #onClick({ target, shiftKey }) {
    this.controls.leaveFor(target);
    const source = target instanceof Element && target.closest("[data-command], [data-go], [data-sentence]");
    if (!(source instanceof HTMLElement || source instanceof SVGElement)) {
      if (target instanceof Element && target.closest(".gl-text") && this.#cursor.takeSelection()) this.#onCursor();
      return;
    }
    const { command, at, go, to, sentence } = source.dataset;
    if (command) this.#run(command, at ? Number(at) : undefined);
    else if (go) this.#goTo(Number(go), Number(to ?? go), { focus: true, top: !to });
    else {
      const isDragged = this.#cursor.takeSelection();
      if (!isDragged) this.#cursor.choose(Number(sentence), { extend: shiftKey });
      this.#onCursor();
      if (!isDragged && !shiftKey) this.#activate();
    }
  }

  #activate() {
    this.#emit("sentence", this.#result?.sentences[this.#cursor.from]);
    this.#run("play");
  }

  /** @param {Event} event */
  async #onField({ type, target }) {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
    const { controls, desk } = this;
    const isTiming = target.name === "timecode" || target.name === "rate";
    // Half a timecode is an error, so it waits until the field is left.
    if (type !== (isTiming ? "change" : "input")) return;
    const timecode = controls.field("timecode");
    try {
      if (isTiming) {
        timecode.ariaInvalid = null;
        await this.follow(desk.set({ timing: controls.timing() }));
      } else if (target.name === "view") await this.#changeView();
      else if (target.name === "search" && !controls.field("topic").checked) await this.#draw();
      else await this.follow(desk.set({ options: controls.options(desk.state.options) }));
    } catch (error) {
      if (isTiming) timecode.ariaInvalid = "true";
      this.fail(error);
    }
  }

  /**
   * @param {string} name
   * @param {number} [at] The sentence to act on, if not the chosen one.
   */
  async #run(name, at) {
    const [command, target] = [COMMANDS[name], this.#target(at)];
    if (!command || !target || (command.applies && !command.applies(target))) return;
    try {
      await command.run(target);
    } catch (error) {
      this.fail(error);
    }
  }

  /** @type {(at?: number) => Target | undefined} */
  #target(at) {
    const { from, to } = at === undefined ? this.#cursor : { from: at, to: at };
    const item = this.#items.find(({ first, last }) => first <= from && from <= last);
    return this.#result && { viewer: this, result: this.#result, item, from, to };
  }

  /** @type {(from: number, to: number, how: { focus?: boolean, top?: boolean }) => Promise<void>} */
  async #goTo(from, to, how) {
    this.#cursor.choose(to);
    this.#cursor.choose(from, { extend: true });
    if (this.#view !== "transcript") await this.#draw();
    this.#drawButtons();
    this.#cursor.reveal(how);
  }

  /** @param {boolean} backwards */
  #findNext(backwards) {
    const [matches, { from }] = [this.#matches, this.#cursor];
    const before = matches.findLast((index) => index < from) ?? matches.at(-1);
    const next = backwards ? before : (matches.find((index) => index > from) ?? matches[0]);
    if (next !== undefined) this.#goTo(next, next, {});
  }

  #onCursor() {
    if (this.#view === "workings") this.#draw();
    this.#drawButtons();
  }

  async #changeView() {
    await this.#whileBusy(this.#draw());
    this.#cursor.reveal({});
  }

  get #view() {
    return this.controls.field("view").value;
  }

  async #takeResult() {
    const { result } = this.desk;
    if (!result || result === this.#result) return;
    const start = performance.now();
    if (result.reading !== this.#result?.reading) this.#cursor.choose(-1);
    [this.#result, this.#items] = [result, itemsOf(result)];
    this.#part("error").replaceChildren();
    this.#part("result").hidden = false;
    patch(this.#part("report"), report(result, this.#items));
    patch(this.#part("strip"), [strip(this.#items)]);
    patch(this.#part("order"), this.#items.map(row));
    await this.#draw(start);
    if (result === this.#result) this.#emit("result", result.programme);
  }

  /**
   * Draws the text a few paragraphs at a time, and stops if a newer drawing starts.
   * @param {number} start When the browser last had a turn.
   */
  async #draw(start = performance.now()) {
    const [result, text, drawing] = [this.#result, this.#part("text"), ++this.#drawings];
    if (!result) return;
    const pattern = patternFor(this.controls.field("search").value);
    const holds = result.sentences.map((each) => pattern && wording(result.programme.text, each).search(pattern) >= 0);
    this.#matches = [...holds.keys()].filter((index) => holds[index]);
    this.controls.field("found").value = pattern ? counted(this.#matches.length, "sentence") : "";
    this.#drawButtons();

    const view = this.#view;
    const { from, to } = this.#cursor;
    const shows = (/** @type {number} */ index) =>
      Boolean(
        view === "transcript" || result.sentences[index]?.selected || holds[index] || (from <= index && index <= to),
      );
    const explanation = view === "workings" && (await this.#explain(result));
    const fresh = explanation ? [explanation] : this.#items.map((item) => section(item, result, { pattern, shows }));
    const steps = patchInSteps(text, fresh);
    this.#cursor.beforeRedraw();
    const slice = Math.max(SLICE_MS, SLICE_MS_A_SENTENCE * result.sentences.length);
    let pause = start + slice;
    do {
      if (performance.now() > pause) {
        await nextTask();
        pause = performance.now() + slice;
      }
      if (drawing !== this.#drawings) return;
    } while (!steps.next().done);
    this.#cursor.afterRedraw();
  }

  /** @param {Result} result */
  async #explain(result) {
    const comparison = this.#comparisons.get(result) ?? compare(result, this.desk.signal);
    this.#comparisons.set(result, comparison);
    try {
      const compared = await comparison;
      const item = this.#target()?.item ?? this.#items.find(({ number }) => number) ?? this.#items[0];
      return h("div", { class: "gl-workings" }, item && workings(compared, item, this.#cursor.from));
    } catch (error) {
      this.#comparisons.delete(result);
      if (result !== this.desk.result) return false;
      this.controls.field("view").value = "transcript";
      this.fail(error);
      return false;
    }
  }

  #drawButtons() {
    const target = this.#target();
    if (!target) return;
    const buttons = (/** @type {string[]} */ ...names) =>
      names.filter((name) => this.playback || !name.startsWith("play")).map((name) => button(name, target));
    patch(this.#part("history"), buttons("undo", "redo", "keys"));
    patch(this.#part("side-head"), [h("b", {}, "Running order"), ...buttons("playExtracts")]);
    patch(this.#part("actions"), target.item ? buttons(...ACTIONS) : []);
    for (const [index, element] of [...this.#part("order").children].entries()) {
      element.toggleAttribute("data-current", this.#items[index] === target.item);
    }
  }

  /** @param {Promise<unknown>} job */
  async #whileBusy(job) {
    const show = (/** @type {boolean} */ isShown) => {
      this.#part("progress").hidden = !isShown;
    };
    if (this.#jobs++ === 0) this.#timers.progress = window.setTimeout(show, PATIENCE_MS, true);
    this.#part("result").ariaBusy = "true";
    try {
      await job;
    } finally {
      if (--this.#jobs === 0) {
        clearTimeout(this.#timers.progress);
        show(false);
        this.#part("result").ariaBusy = null;
      }
    }
  }

  /** @type {(name: string, detail: unknown) => void} */
  #emit(name, detail) {
    this.host.dispatchEvent(new CustomEvent(`gistline-${name}`, { detail, bubbles: true, composed: true }));
  }

  /** @param {string} name */
  #part(name) {
    return find(this.#body, `.gl-${name}`, HTMLElement);
  }
}
