import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./harness.js";

const embedded = (name, steps) =>
  test(name, () =>
    visit("tests/browser/embedding.html", async (user, page, faults) => {
      await user.settle();
      await steps(user, page, faults);
    }),
  );

const highlighted = (page, name = "gistline-extract") =>
  page.evaluate((name) => Array.from(CSS.highlights.get(name), String), name);

embedded("one element never moves another", async (user, page) => {
  const other = () => page.locator("#second").innerHTML();
  const before = await other();
  await page.locator("#first mark").focus();
  await user.press("ArrowDown", "p", "e");
  assert.deepEqual(await page.locator("mark").allTextContents(), ["Buses run.", "Trams stop."]);
  assert.equal(await other(), before);
  assert.equal(await page.locator("#second").getByLabel("Transcript").isChecked(), true);
});

embedded("custom properties style one element, and the page's bare tags style none", async (_, page) => {
  const styles = await page.$$eval("mark", (marks) =>
    marks.map(getComputedStyle).map(({ backgroundColor, fontSize }) => [backgroundColor, fontSize]),
  );
  assert.deepEqual(styles, [
    ["rgb(255, 241, 184)", "17px"],
    ["rgb(0, 255, 0)", "17px"],
  ]);
});

embedded("events tell of sentences, results, edits and errors", async (user, page) => {
  await page.evaluate(() => {
    window.heard = [];
    const gist = {
      sentence: ({ text }) => text,
      result: ({ text }) => text,
      edit: ([{ type }]) => type,
      error: ({ code }) => code,
    };
    for (const [name, read] of Object.entries(gist)) {
      document.addEventListener(`gistline-${name}`, ({ target, detail }) =>
        heard.push([target.id, name, read(detail)]),
      );
    }
  });
  await page.locator("#first mark").click();
  await user.press("d");
  await page.$eval("#second", (element) => Object.assign(element, { input: "" }).settled);
  await user.settle();
  assert.deepEqual(await page.evaluate(() => heard), [
    ["first", "sentence", "Trams stop."],
    ["first", "result", "Trams stop. Buses run."],
    ["first", "edit", "drop"],
    ["second", "error", "empty-input"],
  ]);
  assert.equal(await page.locator("#second mark").textContent(), "Trams stop.");
});

embedded("the last of several inputs is shown, and a refused load changes nothing", async (_, page) => {
  const outcome = await page.$eval("#first", async (element) => {
    await Promise.all(["One fell.", "Two fell.", "Three fell."].map((input) => element.load({ input })));
    const code = await element.load({ input: "Four fell.", options: { method: "best" } }).catch(({ code }) => code);
    return [code, element.input, element.options.method, await element.export("text")];
  });
  assert.deepEqual(outcome.slice(0, 3), ["invalid-option", "Three fell.", "lead"]);
  assert.match(outcome[3], /\n {3}Three fell\.\n$/);
});

embedded("a viewer's own DOM is highlighted, unchanged, and apart from other viewers", async (_, page) => {
  const html = `<p><b>🎙 Zo</b>ë’s   <time>0:01</time>back.</p>
    <p><span>Rates</span>
       <span hidden>never</span><span>fell.</span><br>Shops wait.</p>`;
  const after = await page.$eval(
    "#viewer",
    async (viewer, html) => {
      viewer.innerHTML = html;
      const options = { segment: false, method: "lead", ignore: "time" };
      await highlight(document.querySelector("#other"));
      await highlight(viewer, { ...options, length: { sentences: 3 } });
      window.result = await highlight(viewer, { ...options, length: { sentences: 2 } });
      return [viewer.innerHTML.replace('=""', ""), result.programme.segments[0].sentences.map(({ text }) => text)];
    },
    html,
  );
  assert.deepEqual(after, [html, ["Zoë’s back.", "Rates fell.", "Shops wait."]]);
  const edges = (await highlighted(page)).map((text) => text.replace(/\s.*(?=\w{4}\.$)/s, " … "));
  assert.deepEqual(edges, ["Gales … ight.", "Zoë’s … back.", "Rates … fell."]);
  await page.evaluate(() => result.clear());
  assert.deepEqual(await highlighted(page), ["Gales reach the coast tonight."]);
});

const isPlayingPast = (page, seconds) =>
  page.waitForFunction((seconds) => {
    const { paused, played } = document.querySelector("audio, video");
    return !paused && played.length > 0 && played.start(played.length - 1) > seconds;
  }, seconds);

test("the element example plays a sentence", () =>
  visit("examples/element.html", async (user, page) => {
    // The text is drawn in slices, so the last extract comes some time after the first.
    await page.locator("mark").first().waitFor();
    await user.settle();
    await page.locator("mark").last().click();
    await isPlayingPast(page, 100);
  }));

test("the video example highlights its track's text and plays a story", () =>
  visit("examples/video.html", async (_, page) => {
    await page.locator("#gists button").last().click();
    await isPlayingPast(page, 100);
    const lines = await page.locator("#transcript p").allTextContents();
    const extracts = await highlighted(page);
    assert.ok(extracts.length > 2 && extracts.every((text) => lines.includes(text)), extracts.join("\n"));
  }));

test("Hyperaudio Lite still works under the highlights", () =>
  visit("examples/hyperaudio.html", async (_, page) => {
    await page.waitForFunction(() => CSS.highlights.has("gistline-extract"));
    const { length } = await highlighted(page);
    await page.getByRole("slider").fill("3");
    await page.waitForFunction((length) => CSS.highlights.get("gistline-extract").size > length, length);
    await page.getByText("striker").click();
    await isPlayingPast(page, 100);
  }));
