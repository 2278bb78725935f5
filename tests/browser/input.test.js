import assert from "node:assert/strict";
import { test } from "node:test";
import { CAPTIONS, flow, OFFLINE, visit } from "./harness.js";
import { threeHoursPlain, threeHoursTimed } from "./three-hours.js";

const STORY = "The mill has shut. Ninety jobs go. The owners blame the price of power. The last shift ended at noon.";
const tabs = (page) => page.locator("#tabs [data-show]").allTextContents();

flow("typing gives extracts in the full text under a gist, and nothing is stored", async (user, page) => {
  await page.locator("#text").pressSequentially("The mill has shut.");
  await user.settle();
  assert.deepEqual(await user.extracts(), ["The mill has shut."]);
  assert.match((await user.texts("h2.gl-gist")).join(), /mill has shut/i);

  await user.type(STORY);
  assert.equal((await user.texts("[data-sentence]")).join(" "), STORY);
  const stored = await page.evaluate(async () => [
    localStorage.length,
    sessionStorage.length,
    await indexedDB.databases(),
  ]);
  assert.deepEqual(stored, [0, 0, []]);
});

flow("length and method change the extracts at once", async (user) => {
  await user.type(STORY);
  await user.asOneStory();
  await user.setMethod("lead");
  await user.setLength(3);
  assert.equal((await user.extracts()).length, 3);
  await user.setLength(7, "words");
  assert.deepEqual(await user.extracts(), ["The mill has shut.", "Ninety jobs go."]);
  await user.setLength(2, "seconds");
  assert.deepEqual(await user.extracts(), ["The mill has shut."]);
  await user.setLength(100, "ratio");
  assert.equal((await user.extracts()).length, 4);
});

flow("the sample is marked as fictional and gives a timed running order", async (user, page) => {
  await user.click("Try a sample");
  assert.deepEqual(await tabs(page), ["Sample bulletin (fictional)"]);
  const rows = await user.texts(".gl-row:not(.gl-filler-row)");
  assert.ok(rows.length >= 3, `${rows.length} stories`);
  for (const row of rows) assert.match(row, /^\d .+ \d\d:\d\d runs \d\d:\d\d (Read|Spontaneous) $/);
  assert.equal(await user.viewer.locator(".gl-block").count(), await user.viewer.locator(".gl-row").count());

  await user.viewer.locator(".gl-row").last().getByRole("button").click();
  const chosen = await user.viewer.locator("[aria-current]").boundingBox();
  assert.ok(chosen.y > 0 && chosen.y < page.viewportSize().height);
});

flow("a gist's words are shown in place", async (user) => {
  await user.openCaptions();
  const words = (texts) => new Set(texts.join(" ").toLowerCase().match(/\w+/g));
  assert.deepEqual(words(await user.texts(".gl-text .gl-kept")), words(await user.texts("h2.gl-gist")));
});

flow("highlights land on the right characters after an emoji", async (user) => {
  await user.type("🎙 Zoë’s back. Rates fell.");
  await user.asOneStory();
  await user.setLength(2);
  assert.equal((await user.extracts())[1], "Rates fell.");
});

flow("mark-up in a transcript or a file's name stays text", async (user, page) => {
  const cue = "&lt;img src=x&gt; and &lt;b&gt;bold&lt;/b&gt; won.";
  await user.open({ "<i>.vtt": `WEBVTT\n\n00:01.000 --> 00:02.000\n<v Host>Then 1 &lt; 2 and ${cue}\n` });
  await user.type("The sign said <blink>shut</blink> & 1 < 2 today.");
  assert.match((await user.extracts()).join(), /& 1 < 2 today/);
  assert.equal(await page.locator("main :is(img, blink, i), [data-sentence] b").count(), 0);
  assert.equal((await tabs(page))[0], "<i>.vtt");
});

flow("a doubtful name is marked in the text and in the gist", async (user) => {
  const words = "Police arrested Jonas Hollovay in Marlbeck on Friday.".split(" ").map((word, index) => ({
    word,
    start: index / 3,
    end: (index + 1) / 3,
    score: /Jonas|Hollovay/.test(word) ? 0.1 : 1,
  }));
  await user.open({ "words.json": JSON.stringify(words) });
  await user.viewer.locator("mark").waitFor();
  assert.match((await user.texts("mark .gl-doubt")).join(), /Hollovay/);
  assert.match((await user.texts("h2 .gl-doubt")).join(), /Hollovay/);
});

flow("a doubtful name is marked in a recogniser's output that is typed in", async (user) => {
  const words = "Police arrested Jonas Hollovay on Friday.".split(" ");
  await user.type(words.map((word, n) => `news A ${n} 0.5 ${word} ${word === "Hollovay" ? 0.1 : 1}`).join("\n"));
  await user.viewer.locator("mark").waitFor();
  assert.match((await user.texts("mark .gl-doubt")).join(), /Hollovay/);
});

flow("wordless text gets a message and leaves the result", async (user, page) => {
  await user.type(STORY);
  const before = await user.extracts();
  await user.type("... ?");
  await page
    .getByRole("alert")
    .getByText(/Below is the last text that was read/)
    .waitFor();
  assert.deepEqual(await user.extracts(), before);
  await user.type(STORY);
  assert.equal(await page.locator("#text-problem").textContent(), "");
});

flow("several files open in tabs, and a bad one is named without harming the rest", async (user, page) => {
  await user.open({ "six.vtt": CAPTIONS, "story.txt": STORY, "empty.txt": "" });
  await page
    .getByRole("alert")
    .getByText(/^empty\.txt: ./)
    .waitFor();
  assert.deepEqual(await tabs(page), ["six.vtt", "story.txt"]);
  assert.equal(await user.sentence("Ninety jobs go.").count(), 1);
  await user.click("six.vtt");
  assert.match((await user.texts(".gl-report"))[0], /Format: .*vtt.* 6 sentences .* 2 speakers/i);

  await user.type("Gales reach the coast tonight.");
  assert.deepEqual(await tabs(page), ["six.vtt", "story.txt", "Pasted text unsaved"]);
});

flow("a reader's notice is shown", async (user) => {
  const csv = '"Speaker Name","Start Time","End Time","Text"\n"Speaker 1","00:00:02:20","00:00:04:00","Gates open."';
  await user.open({ "premiere.csv": csv });
  assert.match(await user.viewer.getByRole("list", { name: "Notices" }).textContent(), /25/);
});

flow("a file can be dropped, and text pasted outside the box", async (user, page) => {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.vtt"));
    return transfer;
  }, CAPTIONS);
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await user.sentence("We will appeal.").waitFor({ state: "attached" });

  await page.evaluate((text) => navigator.clipboard.writeText(text), STORY);
  await page.click("h1");
  await user.press("ControlOrMeta+v");
  await user.sentence("Ninety jobs go.").waitFor();
  assert.equal(await page.inputValue("#text"), STORY);
});

flow("a very long paste stays out of the box until it is wanted", async (user, page) => {
  const text = threeHoursPlain();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.focus("#text");
  await user.press("ControlOrMeta+v");
  await user.viewer.locator("mark").first().waitFor();
  assert.equal(await page.inputValue("#text"), "");
  await page.click("#edit");
  assert.equal(await page.inputValue("#text"), text);
});

flow("three hours load in a worker, with progress, and can be cancelled", async (user, page) => {
  await user.click("Try a sample");
  const before = await user.extracts();
  // Holding the request back keeps the work going for as long as the test needs, on any machine.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = () => {
      Worker.prototype.postMessage = postMessage;
    };
  });
  const file = { name: "long.json", mimeType: "application/json", buffer: Buffer.from(threeHoursTimed()) };
  await page.setInputFiles("#files", file);
  await page.getByRole("progressbar").waitFor();
  await user.click("Cancel");
  await page.getByText("long.json: Cancelled.").waitFor();
  assert.deepEqual(await user.extracts(), before);
  await user.setLength(1);
  assert.equal((await user.extracts()).length, (await user.texts("h2.gl-gist")).length);

  await page.setInputFiles("#files", file);
  await user.viewer.locator(".gl-cue", { hasText: "2:59:" }).first().waitFor({ state: "attached" });
  await user.settle();
  assert.equal((await user.texts("[data-sentence]")).join(" ").split(/\s+/).length, 30_000);
  await page.mouse.wheel(0, 5000);
  await page.waitForFunction(() => scrollY > 1000);
});

test("the one-file page's policy forbids any connection", () =>
  visit(OFFLINE, async (_, page, faults) => {
    const refused = await page.evaluate(() => {
      fetch("data:,").catch(() => {});
      return new Promise((resolve) => {
        document.addEventListener("securitypolicyviolation", (event) => resolve(event.originalPolicy));
      });
    });
    assert.match(refused, /default-src 'none'; connect-src 'none'/);
    assert.doesNotMatch(refused, /https?:|\*|'self'/);
    await page.close();
    faults.length = 0;
  }));
