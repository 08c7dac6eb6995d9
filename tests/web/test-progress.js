// Campaigns, resuming, the browser's storage and progress files.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { exportPage, launchBrowser, nativeResult, phone, samples, scratch, shippedGame } from "./browser.js";
import { GamePage, selectorOf } from "./game-page.js";

const browser = await launchBrowser();
after(() => browser.close());

const nightShift = exportPage(shippedGame("night-shift"));
const arrows = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];
const firstRoom = nativeResult("steps", shippedGame("night-shift"), 1);

async function walk(game, steps) {
    for (const { ref } of steps) await game.page.keyboard.press(arrows[ref]);
}

async function openFirstRoom(t, options) {
    const game = await GamePage.open(t, browser, nightShift, options);

    if (options?.readsMessage) assert.match(await game.readMessage(), options.readsMessage);
    await game.press("start_button");
    await game.begin();
    return game;
}

/** Returns the name and the text of the file that the page offers, which is not really saved. */
async function saveProgress(game) {
    await game.page.evaluate(() => {
        const createUrl = URL.createObjectURL;
        let blob;
        URL.createObjectURL = (object) => createUrl((blob = object));
        HTMLAnchorElement.prototype.click = function () {
            window.saved = blob.text().then((text) => ({ name: this.download, text }));
        };
    });
    await game.chooseFromMenu("settings_button", "save_progress");
    return game.page.evaluate(() => window.saved);
}

async function loadProgress(game, text) {
    const path = join(scratch, "saved.progress.json");

    writeFileSync(path, text);
    const [chooser] = await Promise.all([
        game.page.waitForFileChooser(),
        game.chooseFromMenu("settings_button", "load_progress"),
    ]);
    await chooser.accept([path]);
    return game.readMessage();
}

test("a campaign goes from its title through a briefing and a win to the next level", async (t) => {
    const game = await GamePage.open(t, browser, nightShift);

    assert.equal(await game.page.title(), "Night Shift");
    assert.equal(await game.bodyData("status"), undefined);
    assert.equal(await game.has("open_button"), false);
    await game.page.keyboard.press("Enter");
    assert.equal(await game.bodyData("page"), "briefing");
    await game.nextFrame();
    assert.ok((await game.countColours(".of-setup .frame")) > 200);
    await game.page.keyboard.press("Enter");
    await game.begin();
    await walk(game, firstRoom.steps);
    await game.waitFor('body[data-status="won"]');
    await game.press("next_button");
    assert.equal(await game.bodyData("status"), "playing");

    await game.reload();
    assert.equal(await game.text("start_button"), "Continue");
    await game.press("map_button");
    assert.equal((await game.page.$$(".list-row .star.lit")).length, 3);
});

test("a reload straight after a step resumes there, and undo still works", async (t) => {
    const game = await openFirstRoom(t);

    await walk(game, firstRoom.steps.slice(0, 3));
    const before = await game.probe("match");
    await game.reload();
    assert.equal(before.count, 3);
    assert.deepEqual(await game.probe("match"), before);
    await game.press("undo_button");
    await walk(game, firstRoom.steps.slice(2));
    await game.waitFor('body[data-status="won"]');
});

test("a reload in the computer's turn lets it finish that turn", async (t) => {
    const path = join(samples, "river-gate.level.xml");
    const page = exportPage(path);
    const ends = [];

    for (const reloads of [false, true]) {
        const game = await GamePage.open(t, browser, page, { size: phone, isAnimated: reloads });
        await game.press("end_turn_button");
        await game.press("end_turn_button");
        if (reloads) await game.reload();
        await game.waitUntil(() => window.probe("view").count > 1 && window.probe("view").takesInput);
        ends.push(await game.probe("match"));
    }
    assert.deepEqual(ends[1], ends[0]);
});

test("a chosen deck is dealt, and is kept over a reload", async (t) => {
    const progress = {
        format: 1,
        games: { turncoats: { "the-drill-yard": { done: true, awards: { lancer: 1 } } } },
    };
    const game = await GamePage.open(t, browser, exportPage(shippedGame("turncoats")), {
        size: phone,
        hash: "#level=3",
        progress,
    });
    const copies = () =>
        game.page.$$eval(".stepper output", (all) => all.reduce((sum, { value }) => sum + Number(value), 0));
    const first = await copies();

    await game.click('[aria-label="One fewer"]:not([aria-disabled])');
    assert.equal(await copies(), first - 1);
    await game.reload();
    assert.equal(await copies(), first - 1);
    await game.begin();
    assert.ok((await game.probe("view")).hand.length > 0);
});

test("#level opens a level, and is forgotten once the player has left it", async (t) => {
    const game = await GamePage.open(t, browser, nightShift, { hash: "#level=3" });

    assert.equal(await game.page.$eval("#title", (title) => title.textContent), "Down the Cellar");
    await game.page.evaluate(() => (location.hash = "#level=2"));
    await game.waitUntil(() => document.querySelector("#title").textContent === "Broom Cupboard");
    await game.press("levels_button");
    assert.equal(await game.page.evaluate(() => location.hash), "");
    await game.page.evaluate(() => (location.hash = "#level=99"));
    assert.match(await game.readMessage(), /there is no level 99: the last is 20/);
});

test("with storage denied, the game says so and plays on, and a file carries the progress", async (t) => {
    const before = (page) =>
        page.evaluateOnNewDocument(() => {
            Object.defineProperty(window, "localStorage", {
                get() {
                    throw new DOMException("denied", "SecurityError");
                },
            });
        });
    const game = await openFirstRoom(t, { before, readsMessage: /Your progress will not be kept/ });

    await walk(game, firstRoom.steps);
    await game.waitFor('body[data-status="won"]');
    await game.press("next_button");
    await game.page.keyboard.press("F3");
    await game.waitUntil(() => document.querySelector('[data-id="hint_button"]').textContent === "Play It");
    await game.page.keyboard.press("F3");
    await game.waitUntilStill();

    const position = await game.probe("match");
    const { name, text } = await saveProgress(game);
    assert.match(name, /^Night.Shift\.progress\.json$/i);
    assert.ok(position.count > 0);

    const elsewhere = await GamePage.open(t, browser, nightShift);
    assert.match(await loadProgress(elsewhere, text.slice(0, 40)), /line \d+/i);
    assert.match(await loadProgress(elsewhere, text), /Levels won: 1\. Levels in progress: 1\./);
    await elsewhere.reload();
    assert.deepEqual(await elsewhere.probe("match"), position);
});

test("full storage is reported once, and what was played is saved when there is room", async (t) => {
    const game = await openFirstRoom(t);

    await game.page.evaluate(() => {
        for (let size = 1 << 22, i = 0; size >= 1;) {
            try {
                localStorage[`filler-${i++}`] = "x".repeat(size);
            } catch {
                size >>= 1;
            }
        }
    });
    await walk(game, firstRoom.steps.slice(0, 1));
    assert.match(await game.readMessage(), /storage is full/);
    await walk(game, firstRoom.steps.slice(1));
    await game.waitFor(selectorOf("result_box"));
    assert.equal(await game.page.$("dialog[open]"), null);

    await game.page.evaluate(() => localStorage.removeItem("filler-0"));
    await game.reload();
    await game.press("map_button");
    assert.equal((await game.page.$$(".list-row .star.lit")).length, 3);
});

test("Ctrl+R is left to the browser, and does not restart the level", async (t) => {
    const game = await openFirstRoom(t);

    await walk(game, firstRoom.steps.slice(0, 3));
    const isLeft = await game.page.$eval(".board", (board) =>
        board.dispatchEvent(
            new KeyboardEvent("keydown", {
                key: "r",
                code: "KeyR",
                ctrlKey: true,
                bubbles: true,
                cancelable: true,
            }),
        ),
    );
    assert.ok(isLeft);
    assert.equal((await game.probe("match")).count, 3);
});
