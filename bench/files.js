// The same speech in every format that gistline reads.

import { crc32, deflateRawSync } from "node:zlib";

/** @typedef {{ word: string, start: number, end: number, confidence: number }} Word */
/** @typedef {{ text: string, start: number, end: number, words: Word[] }} Cue */

const SECONDS_A_WORD = 0.36;
/** Clocks and timecodes end at a day, so a very long text is spoken faster. */
const MOST_SECONDS = 80_000;
const WORDS_A_CUE = 10;

/**
 * Gives a text's words times and confidences, and drops the characters that some format would have to escape.
 * @param {string} text
 */
export function timed(text) {
  const spoken = text.replace(/[^\s\da-z.,?!'-]/gi, "").match(/\S+/g) ?? [];
  const pace = Math.min(SECONDS_A_WORD, MOST_SECONDS / spoken.length);
  const seconds = (/** @type {number} */ word) => Math.round(word * pace * 100) / 100;
  /** @type {Word[]} */
  const words = spoken.map((word, n) => {
    return {
      word,
      start: seconds(n),
      end: seconds(n + 0.9),
      confidence: Math.round(1e4 - 1e4 * Math.sin(n) ** 64) / 1e4,
    };
  });
  /** @type {Cue[]} */
  const cues = Array.from({ length: Math.ceil(words.length / WORDS_A_CUE) }, (_, n) => {
    const own = words.slice(n * WORDS_A_CUE, (n + 1) * WORDS_A_CUE);
    return {
      text: own.map(({ word }) => word).join(" "),
      start: own[0].start,
      end: own[own.length - 1].end,
      words: own,
    };
  });
  return { words, cues, speech: spoken.join(" ") };
}

const ms = (/** @type {number} */ time) => Math.round(time * 1000);
const clock = (/** @type {number} */ time) => new Date(ms(time)).toISOString().slice(11, 23);
const whole = (/** @type {number} */ time) => clock(time).slice(0, 8);
const speaker = (/** @type {number} */ cue) => (cue % 20 < 10 ? "Ada Lowe" : "Ben Okoro");
/** @type {(cues: Cue[], write: (cue: Cue, n: number) => string) => string} */
const each = (cues, write) => cues.map(write).join("\n");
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

/**
 * Each name starts with the `format` that it must be read as.
 * @type {Record<string, (spoken: ReturnType<typeof timed>) => string | object>}
 */
export const FILES = {
  words: ({ words }) =>
    words.map(({ word, start, end, confidence }) => ({ text: word, startMs: ms(start), endMs: ms(end), confidence })),
  "text, labelled": ({ cues }) =>
    each(cues, ({ text }, n) => `${n % 10 ? "" : `\n${speaker(n).toUpperCase()}: `}${text}`),
  "timed-text": ({ cues }) => each(cues, ({ text, start }) => `[${whole(start)}] ${text}`),
  markdown: ({ cues }) => each(cues, ({ text }, n) => `${n % 10 ? "" : `\n**${speaker(n)}:** `}${text}`),
  srt: ({ cues }) => each(cues, (cue, n) => `${n + 1}\n${range(cue).replaceAll(".", ",")}\n${cue.text}\n`),
  webvtt: ({ cues }) => `WEBVTT\n\n${each(cues, (cue, n) => `${range(cue)}\n<v ${speaker(n)}>${cue.text}</v>\n`)}`,
  "webvtt, rolling": ({ cues }) =>
    `WEBVTT\n\n${each(cues, (cue, n) => `${range(cue)}\n${cues[n - 1]?.text ?? " "}\n${withWordTimes(cue)}\n`)}`,
  sbv: ({ cues }) => each(cues, (cue) => `${range(cue).replace(" --> ", ",")}\n${cue.text}\n`),
  ttml: ({ cues }) =>
    `<tt><body>${each(cues, ({ text, start, end }) => `<p begin="${start}s" end="${end}s">${text}</p>`)}</body></tt>`,
  scc: ({ cues }) =>
    `Scenarist_SCC V1.0\n${each(cues, ({ text, start }) => `${whole(start)};00\t9425 94ad${hexPairs(text)}`)}`,
  csv: ({ cues }) =>
    `Speaker Name,Start Time,Text\n${each(cues, ({ text, start }, n) => `${speaker(n)},${whole(start)}:00,"${text}"`)}`,
  ctm: ({ words }) =>
    words.map(({ word, start, confidence }) => `news A ${start} 0.3 ${word} ${confidence}`).join("\n"),
  "podcast-html": ({ cues }) =>
    each(cues, ({ text, start }, n) => `<cite>${speaker(n)}:</cite><time>${whole(start)}</time><p>${text}</p>`),
  docx: ({ cues }) =>
    docx(each(cues, ({ text, start }) => `<w:p><w:r><w:t>[${whole(start)}] ${text}</w:t></w:r></w:p>`)),
  whisper: ({ speech, cues }) => ({
    text: speech,
    segments: cues.map(({ text, start, end, words }, id) => ({
      ...{ id, seek: ms(start), start, end, text: ` ${text}`, tokens: words.map(({ start }) => ms(start) % 50_000) },
      ...{ temperature: 0, avg_logprob: -words[0].confidence, no_speech_prob: 0.01 },
      words: words.map(({ word, start, end, confidence }) => ({
        word: ` ${word}`,
        start,
        end,
        probability: confidence,
      })),
    })),
  }),
  "whisper-cpp": ({ cues }) => ({
    transcription: cues.map(({ text, words }) => ({
      text,
      tokens: words.map(({ word, start, end, confidence: p }) => ({
        text: ` ${word}`,
        offsets: { from: ms(start), to: ms(end) },
        p,
      })),
    })),
  }),
  aws: ({ speech, words }) => ({
    results: {
      transcripts: [{ transcript: speech }],
      items: words.map(({ word, start, end, confidence }) => ({
        start_time: `${start}`,
        end_time: `${end}`,
        alternatives: [{ content: word, confidence: confidence.toFixed(4) }],
      })),
    },
  }),
  deepgram: ({ speech, words }) => ({ results: { channels: [{ alternatives: [{ transcript: speech, words }] }] } }),
  assemblyai: ({ words }) => ({
    audio_url: "",
    words: words.map(({ word, start, end, confidence }) => ({
      text: word,
      start: ms(start),
      end: ms(end),
      confidence,
    })),
  }),
  google: ({ cues }) => ({
    results: cues.map(({ words }) => ({
      alternatives: [
        { words: words.map(({ word, start, end }) => ({ word, startTime: `${start}s`, endTime: `${end}s` })) },
      ],
    })),
  }),
  azure: ({ cues }) => ({
    phrases: cues.map(({ text, words }) => ({
      text,
      words: words.map(({ word, start }) => ({ text: word, offsetMilliseconds: ms(start), durationMilliseconds: 300 })),
    })),
  }),
  speechmatics: ({ words }) => ({
    results: words.map(({ word, start, end, confidence }) => ({
      start_time: start,
      end_time: end,
      alternatives: [{ content: word, confidence }],
    })),
  }),
  rev: ({ words }) => ({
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
  vosk: ({ words }) => ({ result: words.map(({ confidence, ...word }) => ({ ...word, conf: confidence })) }),
  "bbc-kaldi": ({ words }) => ({ words: words.map((word) => ({ ...word, punct: word.word })) }),
  "podcast-json": ({ cues }) => ({
    segments: cues.map(({ text, start, end }, n) => ({
      speaker: speaker(n),
      startTime: start,
      endTime: end,
      body: text,
    })),
  }),
  "youtube-json3": ({ cues }) => ({
    events: cues.map((cue) => ({
      tStartMs: ms(cue.start),
      segs: cue.words.map(({ word, start }) => ({ utf8: ` ${word}`, tOffsetMs: ms(start - cue.start) })),
    })),
  }),
  "youtube-transcript": ({ cues }) => cues.map(({ text, start, end }) => ({ text, start, duration: end - start })),
};
