import assert from "node:assert/strict";
import { CAPTIONS, flow } from "./harness.js";

const FORMATS = ["Text", "Markdown", "CSV", "JSON", "WebVTT chapters", "EDL of the extracts"];

const setTimecode = (user, timecode, rate = "25") =>
  user.inSettings(async () => {
    await user.viewer.getByLabel("Frame rate").selectOption(rate);
    await user.viewer.getByLabel("Source timecode").fill(timecode);
  });

/** Eighty seconds of 8-bit mono silence at 8 kHz. */
function silence() {
  const wav = Buffer.alloc(44 + 80 * 8000, 128);
  wav.write("RIFF    WAVEfmt                     data");
  const fields = { 4: wav.length - 8, 16: 16, 20: 0x1_0001, 24: 8000, 28: 8000, 32: 0x8_0001, 40: wav.length - 44 };
  for (const [offset, value] of Object.entries(fields)) wav.writeUInt32LE(value, Number(offset));
  return wav;
}

/** The stretches that were played, in seconds, once the player has stopped. */
async function played(page) {
  await page.waitForFunction(
    () => document.querySelector("audio").played.length && document.querySelector("audio").paused,
  );
  return page.$eval("audio", ({ played }) =>
    Array.from(played, (_, index) => [played.start(index), played.end(index)]),
  );
}

flow("a quote is copied with who and when", async (user) => {
  await user.openCaptions();
  await user.act("We will appeal.", "Copy quote");
  assert.equal(await user.copied(), "[01:15-01:17] Mayor: We will appeal.");
});

flow("several sentences can be quoted, chosen by keys or by dragging", async (user, page) => {
  await user.openCaptions();
  await user.sentence("We will appeal.").click();
  await user.press("Shift+ArrowDown", "c");
  assert.equal(await user.copied(), "[01:15-01:20] Mayor: We will appeal. This town cannot afford it.");

  // Chromium drops a drag that starts at a fraction of a pixel in the middle of a letter.
  const pointAt = async (words) => {
    const { x, y, height } = await user.sentence(words).evaluate((sentence) => sentence.getClientRects()[0].toJSON());
    await page.mouse.move(Math.round(x + 8), Math.round(y + height / 2));
  };
  await pointAt("A judge has ruled");
  await page.mouse.down();
  await pointAt("We will appeal.");
  await page.mouse.up();
  assert.deepEqual(await user.texts("[aria-current]"), [
    "A judge has ruled that the town must pay for the new bridge.",
    "We will appeal.",
  ]);
});

flow("without the clipboard the quote is shown to be copied by hand", async (user, page) => {
  await user.openCaptions();
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await user.act("We will appeal.", "Copy quote");
  assert.equal(
    await page.getByRole("dialog").getByRole("textbox").inputValue(),
    "[01:15-01:17] Mayor: We will appeal.",
  );
});

flow("the source timecode is on screen, in a quote and in every export", async (user) => {
  await user.openCaptions();
  await setTimecode(user, "10:15:00:00");
  assert.match((await user.texts(".gl-row"))[0], / 10:15:12:10 /);
  await user.act("The paper mill", "Pin");
  await user.click("Copy quote");
  assert.match(await user.copied(), /^\[10:15:12:10-10:15:15:00\] Host: The paper mill/);
  const files = [];
  for (const format of FORMATS) files.push(await user.download("Export", format));
  for (const { name, text } of files) assert.match(text, /10:15:12:10/, name);
  assert.deepEqual(
    files.map(({ name }) => name.split(".")[1]),
    ["txt", "md", "csv", "json", "vtt", "edl"],
  );

  await setTimecode(user, "10:15:00;02", "29.97 drop-frame");
  assert.match((await user.texts(".gl-row"))[0], / 10:15:12;14 /);
});

flow("a wrong timecode, or an export that needs times, gets a message", async (user, page) => {
  await user.openCaptions();
  await setTimecode(user, "10:15");
  await page
    .getByRole("alert")
    .getByText(/such as 10:15:00:00/)
    .waitFor();
  assert.match((await user.texts(".gl-row"))[0], / 00:12 /);

  await user.type("The mill has shut.");
  await user.click("Export");
  await user.click("EDL of the extracts");
  await page
    .getByRole("alert")
    .getByText(/needs times/)
    .waitFor();
});

flow("the browser's own parser reads exported chapters as text", async (user, page) => {
  const gist = "Up --> <b>down</b> & out";
  await user.openCaptions();
  await user.click("Edit: story 1");
  await page.getByRole("textbox", { name: "Gist" }).fill(gist);
  await user.click("Apply");
  const { text } = await user.download("Export", "WebVTT chapters");
  const cues = await page.evaluate(async (vtt) => {
    const track = document.body
      .appendChild(document.createElement("video"))
      .appendChild(document.createElement("track"));
    track.src = URL.createObjectURL(new Blob([vtt]));
    track.track.mode = "hidden";
    await new Promise((resolve) => track.addEventListener("load", resolve));
    return Array.from(track.track.cues, (cue) => [cue.startTime, cue.endTime, cue.getCueAsHTML().textContent]);
  }, text);
  assert.deepEqual(cues, [[12.4, 80, gist]]);
});

flow("a click plays one sentence of the recording", async (user, page) => {
  await user.open({ "six.wav": silence(), "six.vtt": CAPTIONS });
  await page.locator("audio").waitFor();
  await user.asOneStory();
  await user.sentence("Its owners blame").click();
  const [[start, end], ...others] = await played(page);
  assert.deepEqual([start, others], [15, []]);
  assert.ok(end >= 17 && end < 72, `stopped at ${end}`);
  assert.match((await user.download("Export", "EDL of the extracts")).text, /FROM CLIP NAME: six\.wav/);
});

flow("the extracts can be played alone", async (user, page) => {
  await user.openCaptions();
  await user.setLength(2);
  await user.act("Its owners blame", "Pin");
  await user.act("We will appeal.", "Pin");
  await user.open({ "recording.wav": silence() });
  await user.click("Play extracts");
  assert.deepEqual(
    (await played(page)).map(([start]) => start),
    [15, 75],
  );
});

flow("a recording alone, or one that cannot be played, gets a message", async (user, page) => {
  await user.open({ "six.wav": silence() });
  await page.getByText(/six\.wav: Open its transcript first/).waitFor();
  await user.openCaptions();
  await user.open({ "six.wav": "not sound" });
  await page.getByText(/six\.wav: The browser cannot play this/).waitFor();
  assert.equal((await user.texts("[data-sentence]")).length, 6);
});
