// npm run bench:readers -- [FILTER]
// Times each reader in pkg/ on a three-hour programme, and prints Markdown. The package reads and analyses in one
// call, so a reader's cost is the time that its file takes beyond the same speech as plain text.

import assert from "node:assert/strict";
import { crc32, deflateRawSync } from "node:zlib";
import { analyse, init, summarise } from "gistline";
import { measure } from "./measure.js";
import { bulletin } from "./text.js";

/** @typedef {{ word: string, start: number, end: number, confidence: number }} Word */
/** @typedef {{ text: string, start: number, end: number, words: Word[] }} Cue */

const WORDS = 30_000;
const SECONDS_A_WORD = 0.36;
const WORDS_A_CUE = 10;

const seconds = (/** @type {number} */ word) => Math.round(word * SECONDS_A_WORD * 100) / 100;
/** @type {Word[]} */
const words = bulletin(WORDS)
  .split(/\s+/)
  .map((word, n) => ({ word, start: seconds(n), end: seconds(n + 0.9), confidence: Math.abs(Math.sin(n)) }));
/** @type {Cue[]} */
const cues = Array.from({ length: WORDS / WORDS_A_CUE }, (_, n) => {
  const own = words.slice(n * WORDS_A_CUE, (n + 1) * WORDS_A_CUE);
  return { text: own.map(({ word }) => word).join(" "), start: own[0].start, end: own[own.length - 1].end, words: own };
});
const speech = cues.map(({ text }) => text).join(" ");

const ms = (/** @type {number} */ time) => Math.round(time * 1000);
const clock = (/** @type {number} */ time) => new Date(ms(time)).toISOString().slice(11, 23);
const whole = (/** @type {number} */ time) => clock(time).slice(0, 8);
const speaker = (/** @type {number} */ cue) => (cue % 20 < 10 ? "Ada Lowe" : "Ben Okoro");
const eachCue = (/** @type {(cue: Cue, n: number) => string} */ write) => cues.map(write).join("\n");
const range = (/** @type {Cue} */ { start, end }) => `${clock(start)} --> ${clock(end)}`;

/** @param {Cue} cue */
const withWordTimes = ({ words }) =>
  words.map(({ word, start }, n) => (n === 0 ? word : `<${clock(start)}><c> ${word}</c>`)).join("");

/** @param {string} text */
function hexPairs(text) {
  const hex = Buffer.from(text.length % 2 ? `${text}\0` : text).toString("hex");
  return hex.replace(/.{4}/g, " $&");
}

/** @param {string} body A ZIP whose one entry is this WordprocessingML. */
function docx(body) {
  const [name, xml] = ["word/document.xml", `<w:document><w:body>${body}</w:body></w:document>`].map((text) =>
    Buffer.from(text),
  );
  const data = deflateRawSync(xml);
  const fields = (/** @type {number[]} */ ...values) => Buffer.from(new Uint32Array(values).buffer);
  const entry = Buffer.concat([Buffer.of(20, 0), fields(8 << 16, 0, crc32(xml), data.length, xml.length, name.length)]);
  const file = Buffer.concat([fields(0x04034b50), entry, name, data]);
  const directory = Buffer.concat([fields(0x02014b50), Buffer.of(20, 0), entry, Buffer.alloc(14), name]);
  const end = fields(0x06054b50, 0, 0x10001, directory.length, file.length);
  return Buffer.concat([file, directory, end, Buffer.alloc(2)]);
}

/** Each row's name starts with the `format` that it must be read as. @type {Record<string, () => string | object>} */
const FILES = {
  "text, labelled": () => eachCue(({ text }, n) => `${n % 10 ? "" : `\n${speaker(n).toUpperCase()}: `}${text}`),
  "timed-text": () => eachCue(({ text, start }) => `[${whole(start)}] ${text}`),
  markdown: () => eachCue(({ text }, n) => `${n % 10 ? "" : `\n**${speaker(n)}:** `}${text}`),
  srt: () => eachCue((cue, n) => `${n + 1}\n${range(cue).replaceAll(".", ",")}\n${cue.text}\n`),
  webvtt: () => `WEBVTT\n\n${eachCue((cue, n) => `${range(cue)}\n<v ${speaker(n)}>${cue.text}</v>\n`)}`,
  "webvtt, rolling": () =>
    `WEBVTT\n\n${eachCue((cue, n) => `${range(cue)}\n${cues[n - 1]?.text ?? " "}\n${withWordTimes(cue)}\n`)}`,
  sbv: () => eachCue((cue) => `${range(cue).replace(" --> ", ",")}\n${cue.text}\n`),
  ttml: () =>
    `<tt><body>${eachCue(({ text, start, end }) => `<p begin="${start}s" end="${end}s">${text}</p>`)}</body></tt>`,
  scc: () => `Scenarist_SCC V1.0\n${eachCue(({ text, start }) => `${whole(start)};00\t9425 94ad${hexPairs(text)}`)}`,
  csv: () =>
    `Speaker Name,Start Time,Text\n${eachCue(({ text, start }, n) => `${speaker(n)},${whole(start)}:00,"${text}"`)}`,
  ctm: () => words.map(({ word, start, confidence }) => `news A ${start} 0.3 ${word} ${confidence}`).join("\n"),
  "podcast-html": () =>
    eachCue(({ text, start }, n) => `<cite>${speaker(n)}:</cite><time>${whole(start)}</time><p>${text}</p>`),
  docx: () => docx(eachCue(({ text, start }) => `<w:p><w:r><w:t>[${whole(start)}] ${text}</w:t></w:r></w:p>`)),
  whisper: () => ({
    text: speech,
    segments: cues.map(({ text, start, end, words }, id) => ({
      ...{ id, seek: ms(start), start, end, text: ` ${text}`, tokens: words.map(({ start }) => ms(start) % 50_000) },
      ...{ temperature: 0, avg_logprob: -words[0].confidence, no_speech_prob: words[1].confidence },
      words: words.map(({ word, start, end, confidence }) => ({
        word: ` ${word}`,
        start,
        end,
        probability: confidence,
      })),
    })),
  }),
  "whisper-cpp": () => ({
    transcription: cues.map(({ text, words }) => ({
      text,
      tokens: words.map(({ word, start, end, confidence: p }) => ({
        text: ` ${word}`,
        offsets: { from: ms(start), to: ms(end) },
        p,
      })),
    })),
  }),
  aws: () => ({
    results: {
      transcripts: [{ transcript: speech }],
      items: words.map(({ word, start, end, confidence }) => ({
        start_time: `${start}`,
        end_time: `${end}`,
        alternatives: [{ content: word, confidence: confidence.toFixed(4) }],
      })),
    },
  }),
  deepgram: () => ({ results: { channels: [{ alternatives: [{ transcript: speech, words }] }] } }),
  assemblyai: () => ({
    audio_url: "",
    words: words.map(({ word, start, end, confidence }) => ({
      text: word,
      start: ms(start),
      end: ms(end),
      confidence,
    })),
  }),
  google: () => ({
    results: cues.map(({ words }) => ({
      alternatives: [
        { words: words.map(({ word, start, end }) => ({ word, startTime: `${start}s`, endTime: `${end}s` })) },
      ],
    })),
  }),
  azure: () => ({
    phrases: cues.map(({ text, words }) => ({
      text,
      words: words.map(({ word, start }) => ({ text: word, offsetMilliseconds: ms(start), durationMilliseconds: 300 })),
    })),
  }),
  speechmatics: () => ({
    results: words.map(({ word, start, end, confidence }) => ({
      start_time: start,
      end_time: end,
      alternatives: [{ content: word, confidence }],
    })),
  }),
  rev: () => ({
    monologues: [
      {
        elements: words.map(({ word, start, end, confidence }) => ({
          value: word,
          ts: start,
          end_ts: end,
          confidence,
        })),
      },
    ],
  }),
  vosk: () => ({ result: words.map(({ confidence, ...word }) => ({ ...word, conf: confidence })) }),
  "bbc-kaldi": () => ({ words: words.map((word) => ({ ...word, punct: word.word })) }),
  "podcast-json": () => ({
    segments: cues.map(({ text, start, end }, n) => ({
      speaker: speaker(n),
      startTime: start,
      endTime: end,
      body: text,
    })),
  }),
  "youtube-json3": () => ({
    events: cues.map((cue) => ({
      tStartMs: ms(cue.start),
      segs: cue.words.map(({ word, start }) => ({ utf8: ` ${word}`, tOffsetMs: ms(start - cue.start) })),
    })),
  }),
  "youtube-transcript": () => cues.map(({ text, start, end }) => ({ text, start, duration: end - start })),
};

await init();
const filter = new RegExp(process.argv.slice(2).join("|"), "i");
const plain = Buffer.from(speech);
console.log(`Milliseconds for ${WORDS} words.\n`);
console.log("| Format | kB | Read and analyse | Beyond plain text | JSON.parse | Ratio |");
console.log(`| --- |${" ---: |".repeat(5)}`);
for (const [name, write] of Object.entries(FILES).filter(([name]) => filter.test(name))) {
  const content = write();
  const json = typeof content === "string" || Buffer.isBuffer(content) ? "" : JSON.stringify(content);
  const file = Buffer.from(json || /** @type {string} */ (content));
  const programme = summarise(file, { words: true });
  assert.equal(programme.format, name.split(",")[0]);
  // CEA-608's only apostrophe is the curly one.
  assert(programme.words?.map(({ text }) => text.replaceAll("’", "'")).join(" ") === speech, `${name} is misread`);

  const time = await measure({
    file: () => analyse(file).free(),
    plain: () => analyse(plain).free(),
    ...(json && { parse: () => JSON.parse(json) }),
  });
  const reading = time.file - time.plain;
  const figures = [time.file, reading, time.parse, reading / time.parse].map((value) =>
    value ? value.toFixed(1) : "",
  );
  console.log(`| ${[name, Math.round(file.length / 1000), ...figures].join(" | ")} |`);
}
