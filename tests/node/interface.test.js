// One suite for both front ends. `await` and async functions hide whether a call is synchronous.

import assert from "node:assert/strict";
import { before, describe, test } from "node:test";
import { runInNewContext } from "node:vm";
import * as inThread from "gistline";
import * as inWorker from "gistline/worker";
import { bulletin } from "../../bench/text.js";
import { MAX_BYTES } from "../../js/arguments.js";

const FOUR = "Trams stop. Buses run. Roads clog. Shops suffer.";
const APPEAL = ["We", "will", "appeal."].map((text, n) => ({
  text,
  startMs: 75_000 + n * 500,
  endMs: 76_000 + n * 500,
  speaker: "Mayor",
}));

const sentencesOf = (programme) => programme.segments.flatMap(({ sentences }) => sentences);
const extractsOf = (programme) => sentencesOf(programme).filter(({ selected }) => selected);
const refuses = (call, code, message = /./) => assert.rejects(async () => call(), { name: "Error", code, message });

test("the worker has every call that the thread has", () => {
  assert.deepEqual(Object.keys(inWorker), Object.keys(inThread));
});

for (const [name, gistline] of Object.entries({ "in the thread": inThread, "in a worker": inWorker })) {
  const { init, analyse, summarise, compact, exportAs, quote, formatTimes } = gistline;

  describe(name, () => {
    before(() => Promise.all([init(), init()]));

    test("a result is plain data that keeps the interface's promises", async () => {
      const text = bulletin(2000).replaceAll("people", "péople").replaceAll(", and ", ",\nand ");
      const programme = await summarise(text, { words: true, explain: true });
      assert.deepEqual(JSON.parse(JSON.stringify(programme)), programme);
      assert.equal(programme.text, text);
      assert.equal(programme.words.length, 2000);
      for (const word of programme.words) assert.equal(text.slice(word.start, word.end), word.text);
      for (const { sentences } of programme.segments) {
        assert.deepEqual(new Set(sentences.map(({ rank }) => rank)), new Set(sentences.map((_, n) => n + 1)));
        for (const { spans, text: spoken } of sentences) {
          assert.equal(spans.flatMap(({ start, end }) => text.slice(start, end).split(/\s+/)).join(" "), spoken);
        }
      }
    });

    test("one analysis answers many options, as summarise does", async () => {
      const analysis = await analyse(FOUR);
      for (const [sentences, expected] of [
        [3, 3],
        [9, 4],
        [1, 1],
      ]) {
        const options = { segment: false, length: { sentences } };
        const programme = await analysis.summarise(options);
        assert.equal(extractsOf(programme).length, expected);
        assert.deepEqual(programme, await summarise(FOUR, options));
      }
      await analysis.free();
    });

    test("offsets count UTF-16 units, even past half an emoji or a byte-order mark", async () => {
      for (const opening of ["🎙", "\ud83c ", "\udf99\ud83c", "\ufeff "]) {
        const text = `${opening} Zoë’s back. Rates fell.`;
        const programme = await summarise(text, { query: opening });
        assert.deepEqual(sentencesOf(programme)[1].spans, [{ start: 15, end: 26 }]);
        assert.equal(programme.text, text.toWellFormed());
      }
    });

    test("bytes give what their text gives, in any wrapping", async () => {
      const bytes = new TextEncoder().encode(FOUR);
      const view = Buffer.from(`xx${FOUR}xx`).subarray(2, -2);
      const foreign = runInNewContext("new Uint8Array(bytes)", { bytes });
      for (const input of [bytes, bytes.buffer, view, foreign]) {
        assert.deepEqual(await summarise(input), await summarise(FOUR));
      }
    });

    test("a viewer's words may carry anything else", async () => {
      const words = APPEAL.map((word) => ({ ...word, confidence: undefined, seek() {} }));
      words[0].siblings = words;
      const [{ text, startMs, endMs, speaker }] = sentencesOf(await summarise(words));
      assert.deepEqual([text, startMs, endMs, speaker], ["We will appeal.", 75_000, 77_000, "Mayor"]);
    });

    test("an undefined option is the default", async () => {
      const options = { segment: undefined, length: undefined, gist: { words: undefined } };
      assert.deepEqual(await summarise(FOUR, options), await summarise(FOUR));
    });

    test("compact keeps to its budget", async () => {
      const { text } = await compact("The council voted on Tuesday night to close the east bridge until May.", {
        words: 6,
      });
      assert.match(text, /^\S+( \S+){0,5}$/);
    });

    test("a programme exports, quotes and tells the time", async () => {
      const programme = await summarise(APPEAL, { segment: false });
      assert.match(await exportAs(programme, "vtt"), /^WEBVTT[\s\S]*01:15\.000 --> /);
      assert.deepEqual(JSON.parse(await exportAs(programme, "json")), programme);
      assert.equal(await quote(sentencesOf(programme)), "[01:15-01:17] Mayor: We will appeal.");
      assert.deepEqual(await formatTimes([12_400], { timecode: "10:15:00:00", frameRate: 25 }), ["10:15:12:10"]);
      await refuses(() => exportAs(programme, "pdf"), "invalid-option", /markdown/);
      await refuses(() => exportAs(programme, "csv", { framerate: 25 }), "invalid-option", /frameRate/);
      await refuses(() => exportAs(FOUR, "csv"), "invalid-input", /programme/);
      await refuses(() => formatTimes([-1]), "invalid-input", /times/);
    });

    test("timed words keep their own text, speaker, times and confidence", async () => {
      const { words, segments } = await summarise(
        [
          { text: "Zoë𝒜", speaker: "Chloé 🎙", startMs: 0, endMs: 400, confidence: 0.5 },
          { text: "left\ud835", speaker: null, startMs: 500, endMs: 900, confidence: null },
          { text: "\udc9cearly.", startMs: 1000, endMs: 1400, confidence: 0 },
          { text: "Why?", speaker: "Ben", startMs: 2000, endMs: 2400, element: () => {} },
        ],
        { words: true },
      );
      assert.deepEqual(
        words.map(({ text, startMs, endMs, confidence }) => [text, startMs, endMs, confidence]),
        [
          ["Zoë𝒜", 0, 400, 0.5],
          ["left\ufffd", 500, 900, undefined],
          ["\ufffdearly.", 1000, 1400, 0],
          ["Why?", 2000, 2400, undefined],
        ],
      );
      const speakers = segments.flatMap(({ sentences }) => sentences.map(({ speaker }) => speaker));
      assert.deepEqual(speakers, ["Chloé 🎙", "Ben"]);
    });

    test("the wrong kind of input is named", async () => {
      for (const [input, message] of [
        [undefined, /not Undefined/],
        [null, /not Null/],
        [42, /not Number/],
        [new Blob([FOUR]), /arrayBuffer/],
        [Promise.resolve(FOUR), /Await/],
        [{ segments: [] }, /JSON\.stringify/],
        [new Float32Array(8), /Float32Array/],
        [["Trams", "stop."], /words\[0\]/],
        [[{ text: "Trams" }, { word: "stop." }], /words\[1\].*text/],
        [[{ text: "Trams", startMs: "0" }], /words\[0\]\.startMs/],
        [[{ text: "Trams", speaker: 1 }], /words\[0\]\.speaker/],
        [[{ text: "Trams" }, null], /words\[1\]/],
      ]) {
        await refuses(() => summarise(input), "invalid-input", message);
      }
      await refuses(() => compact(["Trams stop."]), "invalid-input", /string/);
      for (const input of ["", " … ", [], new Uint8Array()]) await refuses(() => analyse(input), "empty-input");
    });

    test("a wrong or misspelt option is named", async () => {
      for (const [options, message] of [
        [{ lenght: "paper" }, /lenght.*length/],
        [{ method: "mmr" }, /method.*novelty/],
        [{ length: 3 }, /length.*sentences/],
        [{ length: { sentence: 3 } }, /length.*sentences/],
        [{ length: { sentences: 3, words: 50 } }, /length.*sentences/],
        [{ length: { sentences: "3" } }, /length\.sentences/],
        [{ length: { sentences: 1.5 } }, /length\.sentences/],
        [{ length: { ratio: 20 } }, /ratio/],
        [{ gist: { word: 9 } }, /gist.*words/],
        [{ gist: { words: Number.NaN } }, /words.*NaN/],
        [{ query: () => "trams" }, /query/],
        [{ edits: [{ type: "pin", at: -1 }] }, /edits\[0\]/],
        ["paper", /object/],
      ]) {
        await refuses(() => summarise(FOUR, options), "invalid-option", message);
      }
      await refuses(() => compact(FOUR, 9), "invalid-option", /object/);
      await refuses(() => compact(FOUR, { length: 9 }), "invalid-option", /words/);
      await refuses(() => analyse(FOUR, { method: "lead" }), "invalid-option", /summarise/);
    });

    test("oversize input is refused", async () => {
      await refuses(() => summarise(new Uint8Array(MAX_BYTES + 1)), "too-large");
      await refuses(() => summarise("a".repeat(MAX_BYTES + 1)), "too-large");
      await refuses(() => compact("a".repeat(MAX_BYTES + 1)), "too-large");
    });

    test("an analysis outlives a refusal, and says when it has been freed", async () => {
      const analysis = await analyse(FOUR);
      const before = await analysis.summarise();
      await refuses(() => analysis.summarise({ lambda: 2 }), "invalid-option");
      await refuses(() => analyse(""), "empty-input");
      assert.deepEqual(await analysis.summarise(), before);
      await analysis.free();
      await analysis.free();
      await refuses(() => analysis.summarise(), "freed");
    });
  });
}
