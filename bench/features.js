// Everything that is timed. interfaces.js runs each through every interface that offers it.

/** @import { ExportFormat, Options } from "gistline" */
import { FILES, timed } from "./files.js";
import { raw } from "./text.js";

/**
 * @typedef {object} Task
 * @property {"summarise" | "analyse" | "re-rank" | "export"} call What is timed.
 * @property {string} format What the input must be read as.
 * @property {Options} options
 * @property {ExportFormat} [exportFormat]
 */
/** @typedef {Task & { write: (text: string) => string | Buffer }} Feature */

/** @type {(differences: Partial<Feature>) => Feature} */
const feature = (differences) => ({ call: "summarise", format: "text", options: {}, write: String, ...differences });

/** @type {(name: string) => Partial<Feature>} */
const reading = (name) => ({
  format: name.split(",")[0],
  write(text) {
    const content = FILES[name](timed(text));
    return typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content);
  },
});

/** @type {<const T extends string>(group: string, names: T[], each: (name: T) => Partial<Feature>) => Record<string, Feature>} */
const group = (group, names, each) =>
  Object.fromEntries(names.map((name) => [`${group}: ${name}`, feature(each(name))]));

/** @type {Record<string, Feature>} */
export const features = {
  "default pipeline": feature({}),
  "raw text": feature({ write: raw }),
  "ranking alone": feature({ options: { segment: false, gist: false } }),
  "every word returned": feature({ options: { words: true } }),
  "stages: reading, sentences and names": feature({ call: "analyse" }),
  "stages: the same, restoring sentences": feature({ call: "analyse", write: raw }),
  "stages: the same from timed words, with doubt": feature({ call: "analyse", ...reading("words") }),
  "stages: all but gists": feature({ options: { gist: false } }),
  ...group("method", ["mlp", "novelty", "content", "context", "lead"], (method) => ({ options: { method } })),
  ...group("gist", ["staged", "staged-whole", "lead"], (method) => ({ options: { gist: { method } } })),
  "re-ranking": feature({ call: "re-rank" }),
  ...group("export", ["text", "markdown", "csv", "json", "vtt", "edl"], (exportFormat) => ({
    ...reading("srt"),
    call: "export",
    exportFormat,
    // An EDL holds at most 999 events, hence one story.
    options: exportFormat === "edl" ? { segment: false } : {},
  })),
  ...group("reader", Object.keys(FILES), reading),
};
