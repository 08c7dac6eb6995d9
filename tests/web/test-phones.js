// The gestures, and the layout on small screens.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { after, test } from "node:test";
import {
    exportPage,
    isFirefox,
    launchBrowser,
    phone,
    phoneSideways,
    samples,
    scratch,
    shippedGame,
} from "./browser.js";
import { GamePage, selectorOf } from "./game-page.js";

const browser = await launchBrowser();
after(() => browser.close());

const pages = { samples: exportPage(samples), lanternRoad: exportPage(shippedGame("lantern-road")) };

/** Returns each button that is off screen or too small for a finger. Those that scroll are left out. */
function listUnreachable(game) {
    return game.page.$$eval("button:not(.scroll *, .list *, dialog *)", (buttons) =>
        buttons.flatMap((button) => {
            const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
            const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
            return width === 0 || (isInside && Math.min(width, height) >= 32) ? [] : [button.outerHTML];
        }),
    );
}

/** Returns each cell that is off screen, or that a part of the HUD keeps a finger from. */
function listCoveredCells(game) {
    return game.page.evaluate(() => {
        const [width, height] = window.probe("view").size;
        const cells = Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]);
        return cells.filter(
            (cell) =>
                !document.elementFromPoint(...window.probe("point", ...cell, true))?.closest(".surface"),
        );
    });
}

for (const [name, size] of [
    ["upright", phone],
    ["sideways", phoneSideways],
]) {
    test(`every screen fits a phone held ${name}`, async (t) => {
        const game = await GamePage.open(t, browser, pages.samples, { size });

        assert.deepEqual(await listUnreachable(game), []);
        for (let level = 1; level <= 14; level++) {
            await game.page.evaluate((number) => (location.hash = `#level=${number}`), level);
            await game.waitFor('body:not([data-page="levels"])');
            assert.deepEqual(await listUnreachable(game), []);
            await game.begin();
            assert.deepEqual(await listUnreachable(game), []);

            assert.deepEqual(await game.box(".surface"), {
                x: 0,
                y: 0,
                width: size.width,
                height: size.height,
            });
            assert.deepEqual(await listCoveredCells(game), [], `level ${level}`);
            assert.doesNotMatch(await game.text("prompt_label"), /click|key/i);
            await game.press("levels_button");
        }
    });

    test(`dialogue, menus and help fit a phone held ${name}`, async (t) => {
        const game = await GamePage.open(t, browser, pages.lanternRoad, { size, hash: "#level=1" });

        await game.press("begin_button");
        await game.waitFor(selectorOf("next_line_button"));
        assert.deepEqual(await listUnreachable(game), []);
        await game.begin();
        for (const id of ["settings_button", "options_button", "help_button"]) {
            await game.press(id);
            const { x, y, width, height } = await game.box("dialog[open]");
            assert.ok(x >= 0 && y >= 0 && x + width <= size.width && y + height <= size.height, id);
            await game.clickAt({ x: 2, y: 2 });
            assert.equal(await game.page.$("dialog[open]"), null);
        }
    });
}

const onlyInChromium = { skip: isFirefox && "only Chromium takes the times of touches" };

test("two fingers zoom and turn the board, and play nothing", async (t) => {
    const game = await GamePage.open(t, browser, exportPage(join(samples, "loading-bay.level.xml")), {
        size: phone,
    });
    const { x, y } = await game.centreOf(".surface");
    const before = await game.probe("view");
    const fingers = [
        await game.page.touchscreen.touchStart(x - 30, y),
        await game.page.touchscreen.touchStart(x + 30, y),
    ];

    for (let step = 1; step <= 6; step++) {
        const [radius, angle] = [30 + 10 * step, 0.15 * step];
        await fingers[0].move(x - radius * Math.cos(angle), y - radius * Math.sin(angle));
        await fingers[1].move(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    }
    for (const finger of fingers) await finger.end();
    await game.waitUntilStill();

    const view = await game.probe("view");
    assert.ok(view.distance < before.distance / 2);
    assert.ok(Math.abs(view.yaw - before.yaw) > 0.4);
    assert.equal(view.count, 0);
    assert.equal(await game.page.evaluate(() => visualViewport.scale), 1);
});

test("a long press shows a forecast or a tooltip, and plays nothing", async (t) => {
    const game = await GamePage.open(t, browser, exportPage(join(samples, "first-duel.level.xml")), {
        size: phone,
    });
    const cell = await game.pointOf([2, 1]);

    let finger = await game.page.touchscreen.touchStart(cell.x, cell.y);
    await game.waitUntil(() => document.querySelector(".prompt").textContent.startsWith("Flips"));
    await finger.end();

    const button = await game.centreOf(selectorOf("hint_button"));
    finger = await game.page.touchscreen.touchStart(button.x, button.y);
    await game.waitFor(".tooltip");
    await finger.end();
    await game.waitForTurn(0);
    assert.equal(await game.text("prompt_label"), "Tap a dot to place Lancer. Hold it to see the damage.");
});

test("turning the phone keeps the match, and fits the board again", async (t) => {
    const game = await GamePage.open(t, browser, exportPage(join(samples, "first-duel.level.xml")), {
        size: phone,
    });

    await game.page.setViewport(phoneSideways);
    await game.waitUntilStill();
    await game.clickCell([2, 1]);
    await game.waitForTurn(2);
});

test("a second tap enlarges a card, although the large card then lies under the finger", async (t) => {
    const game = await GamePage.open(t, browser, pages.samples, { size: phone, hash: "#level=4" });

    await game.begin();
    await game.press("slot", 0);
    await game.press("slot", 0);
    await game.waitUntilStill();
    await game.press("close_card_button");
    assert.equal(await game.has("large_face"), false);
});

test("the buttons that a phone has no room for are in the options menu", async (t) => {
    const game = await GamePage.open(t, browser, pages.samples, { size: phone, hash: "#level=4" });

    await game.begin();
    await game.press("options_button");
    assert.deepEqual((await game.text("overflow")).split("\n"), ["Solution", "Redo", "Restart", "Hand"]);
    await game.click(selectorOf("hand_button"));
    assert.equal(await game.has("hand"), false);
    await game.press("watch_button");
    assert.equal(await game.text("watch_button"), "My Game");
    assert.deepEqual(await listUnreachable(game), []);
});

test("a button that needs a second tap stays where it is", async (t) => {
    const game = await GamePage.open(t, browser, pages.samples, { size: phone, hash: "#level=1" });
    const before = await game.box(selectorOf("end_turn_button"));

    await game.press("end_turn_button");
    assert.equal(await game.text("end_turn_button"), "End Anyway");
    assert.deepEqual(await game.box(selectorOf("end_turn_button")), before);
});

test("a double tap on a level's row plays nothing on the board that appears", onlyInChromium, async (t) => {
    const room = ["#".repeat(9), "#@$.    #", ...Array(14).fill("#       #"), "#".repeat(9)].join("\n");
    const path = join(scratch, "rooms.xsb");

    writeFileSync(path, `${room}\n\n`.repeat(3));
    const game = await GamePage.open(t, browser, exportPage(path), { size: phone });

    // The third row is where the middle of the room will be.
    const { x, y } = await game.centreOf('.list-row[data-index="2"]');
    const protocol = await game.page.createCDPSession();

    // The taps are given their times, so that they are close together however slow the machine is.
    const start =
        Math.floor(await game.page.evaluate(() => performance.timeOrigin + performance.now())) / 1000;
    async function tapAt(seconds) {
        const timestamp = start + seconds;
        await protocol.send("Input.dispatchTouchEvent", {
            type: "touchStart",
            touchPoints: [{ x, y }],
            timestamp,
        });
        await protocol.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
        await game.waitFor(".board");
        await game.waitUntilStill();
        return (await game.probe("match")).count;
    }
    await tapAt(0);
    assert.equal(await tapAt(0.15), 0);
    assert.ok((await tapAt(0.3)) > 0);
});

test("a second press where a button has just gone does not press the one in its place", async (t) => {
    const game = await GamePage.open(t, browser, pages.lanternRoad, { size: phone });

    // The events are made in the page, so that they are close together however slow the machine is.
    const shown = await game.page.evaluate(async () => {
        const seen = [];
        const events = [0, 1].map(() => [
            new PointerEvent("pointerdown", { bubbles: true }),
            new MouseEvent("click", { bubbles: true, detail: 1 }),
        ]);
        for (const [i, selector] of ['[data-id="start_button"]', '[data-id="begin_button"]'].entries()) {
            for (const event of events[i]) document.querySelector(selector).dispatchEvent(event);
            await new Promise((resolve) => setTimeout(resolve));
            seen.push(document.body.dataset.page);
        }
        return seen;
    });
    assert.deepEqual(shown, ["briefing", "briefing"]);
});

test("a board of the usual size opens whole, and a button brings it back after a pinch", async (t) => {
    const room = ["#".repeat(19), `#@$.${" ".repeat(14)}#`, ...Array(8).fill(`#${" ".repeat(17)}#`)];
    const path = join(scratch, "wide.xsb");

    writeFileSync(path, [...room, room[0], ""].join("\n"));
    const game = await GamePage.open(t, browser, exportPage(path), { size: phone });
    const isWhole = async () => {
        await game.waitUntilStill();
        return (await game.pointOf([0, 10])).x > 0 && (await game.pointOf([18, 10])).x < phone.width;
    };
    assert.ok(await isWhole());

    const { x, y } = await game.centreOf(".surface");
    const fingers = [
        await game.page.touchscreen.touchStart(x - 20, y),
        await game.page.touchscreen.touchStart(x + 20, y),
    ];
    await fingers[1].move(x + 60, y);
    await fingers[1].move(x + 120, y);
    for (const finger of fingers) await finger.end();
    assert.ok(!(await isWhole()));
    await game.click(".camera-buttons .is-needed");
    assert.ok(await isWhole());
});

test("a tap straight after a quick swipe presses its button", onlyInChromium, async (t) => {
    const page = exportPage(shippedGame("night-shift"));
    const game = await GamePage.open(t, browser, page, { size: phone, hash: "#level=1" });
    await game.begin();

    // The events carry their own times, so that the swipe is quick however slow the machine is.
    const session = await game.page.createCDPSession();
    const undo = await game.centreOf(selectorOf("undo_button"));
    const { y } = await game.centreOf(".surface");
    const start = Date.now() / 1000;
    const touch = (type, seconds, ...touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + seconds });

    await touch("touchStart", 0, { x: 100, y: y + 150 });
    for (let i = 1; i <= 7; i++) await touch("touchMove", i * 0.016, { x: 100 + i * 22, y: y + 150 });
    await touch("touchEnd", 0.12);
    assert.equal((await game.probe("view")).count, 1);
    await touch("touchStart", 0.25, undo);
    await touch("touchEnd", 0.3);
    await game.waitUntilStill();
    assert.equal((await game.probe("view")).count, 0);
});

test("the first tap after a key presses its button, although it changes the buttons", async (t) => {
    const page = exportPage(join(samples, "bee-cellar.level.xml"));
    const game = await GamePage.open(t, browser, page, { size: phone });

    await game.page.keyboard.press("Escape");
    await game.waitFor("body:not(.touch)");
    await game.press("hint_button");
    await game.waitUntil(() => document.querySelector('[data-id="hint_button"]').textContent === "Play It");
    await game.waitFor("body.touch");
});

test("a hand that overflows scrolls under a finger, and gives up a card that is dragged out at a slant", async (t) => {
    const path = join(scratch, "big-hand.level.xml");
    const duel = readFileSync(join(samples, "first-duel.level.xml"), "utf8");

    writeFileSync(
        path,
        duel
            .replace('hand="1"', 'hand="9"')
            .replace(/<solution[^]*<\/solution>/, "")
            .replace(/ par="\d+"/, "")
            .replaceAll('href="../', `href="${relative(scratch, samples)}/../`),
    );
    const game = await GamePage.open(t, browser, exportPage(path), { size: phone });
    const from = await game.centreOf(selectorOf("slot", 3));

    await game.drag(from, { x: from.x - 120, y: from.y });
    assert.equal(await game.page.$eval(".hand > .scroll", (view) => Math.round(view.scrollLeft)), 120);
    assert.equal((await game.probe("match")).count, 0);

    const cell = await game.pointOf([3, 4], true);
    const finger = await game.page.touchscreen.touchStart(40, from.y);
    await finger.move(100, from.y - 20);
    for (let y = cell.y + 24; String((await game.probe("view")).cursor) !== "3,4"; y += 6) {
        await finger.move(cell.x, y);
        await game.nextFrame();
    }
    await finger.end();
    await game.waitForTurn(2);
});
