// Wins a level of each game with the mouse, the keys and fingers, at desktop and phone sizes. The
// actions are those of the level's solution, and the computer's replies come from its Worker.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import {
    desktop,
    exportPage,
    launchBrowser,
    nativeResult,
    phone,
    phoneSideways,
    samples,
} from "./browser.js";
import { GamePage, selectorOf } from "./game-page.js";

const browser = await launchBrowser();
after(() => browser.close());

const directionsOnSquares = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];
const directionsOnHexes = ["KeyD", "KeyX", "KeyZ", "KeyA", "KeyW", "KeyE"];

async function placeInHand(game, ref) {
    return (await game.probe("view")).hand.indexOf(ref);
}

/** Moves the key cursor to a cell with the arrows, and presses Enter. */
async function enterCell(game, [x, y]) {
    for (;;) {
        const [atX, atY] = (await game.probe("view")).cursor;
        if (atX === x && atY === y) return game.page.keyboard.press("Enter");
        await game.page.keyboard.press(directionsOnSquares[atY === y ? (atX < x ? 0 : 2) : atY < y ? 1 : 3]);
    }
}

/** A card is carried above a finger, so the finger moves on until the card is over the cell. */
async function dragCard(game, { ref, to }) {
    const from = await game.centreOf(selectorOf("slot", await placeInHand(game, ref)));
    const target = await game.pointOf(to, true);
    if (!game.isTouch) return game.drag(from, target);

    const finger = await game.page.touchscreen.touchStart(from.x, from.y);
    const { width, height } = game.page.viewport();
    await finger.move(from.x - (width > height ? 40 : 0), from.y - (width > height ? 0 : 40));

    const overCell = [];
    for (let y = target.y + 24; y < target.y + 100; y += 6) {
        await finger.move(target.x, y);
        await game.nextFrame();
        if (String((await game.probe("view")).cursor) === String(to)) overCell.push(y);
    }
    await finger.move(target.x, overCell[overCell.length >> 1]);
    await finger.end();
}

function playTactics(choose, endTurn) {
    return async (game, { text, from, to }) => {
        if (text === "end") {
            await endTurn(game);
            if ((await game.has("end_turn_button")) && (await game.text("end_turn_button")) === "End Anyway")
                await endTurn(game);
            return;
        }
        if (!game.isTouch) await game.page.keyboard.press("Escape");
        else if (await game.page.$(`${selectorOf("cancel_button")}:not([aria-disabled])`))
            await game.press("cancel_button");
        for (const cell of [from, to, to]) await choose(game, cell);
    };
}

const clickCell = (game, cell) => game.clickCell(cell);
const tacticsByPointer = playTactics(clickCell, (game) => game.press("end_turn_button"));
const tacticsByKeys = playTactics(enterCell, (game) => game.page.keyboard.press("e"));

const stepByKeys =
    (keys) =>
    (game, { ref }) =>
        game.page.keyboard.press(keys[ref]);
const stepByPad = (game, { ref }) => game.press("step", ref);
const swipe =
    (directions) =>
    async (game, { ref }) => {
        const board = await game.box(".surface");
        const from = { x: board.width - 70, y: board.height - 130 };
        const angle = (2 * Math.PI * ref) / directions;
        await game.drag(from, { x: from.x + 45 * Math.cos(angle), y: from.y + 45 * Math.sin(angle) });
    };

async function shapeByKeys(game, { ref, to }) {
    const slot = selectorOf("slot", await placeInHand(game, ref));

    await game.page.keyboard.press(`Digit${await game.page.$eval(slot, (shown) => shown.innerText)}`);
    await enterCell(game, to);
}

async function pickThenClick(game, { ref, to }) {
    const slot = selectorOf("slot", await placeInHand(game, ref));

    if ((await game.page.$(`${slot}.selected`)) === null) await game.click(slot);
    await game.clickCell(to);
}

const wins = [
    ["Tactics, with the mouse", "first-blood", desktop, tacticsByPointer],
    ["Tactics, with the keys", "first-blood", desktop, tacticsByKeys],
    ["Tactics, by touch", "first-blood", phone, tacticsByPointer],
    ["Tactics on hexes, by touch, sideways", "frost-hollow", phoneSideways, tacticsByPointer],
    ["Crates, with the mouse", "loading-bay", desktop, stepByPad],
    ["Crates, with the keys", "loading-bay", desktop, stepByKeys(directionsOnSquares)],
    ["Crates on hexes, with the keys", "bee-cellar", desktop, stepByKeys(directionsOnHexes)],
    ["Crates, by swiping", "loading-bay", phone, swipe(4)],
    ["Crates on hexes, by swiping, sideways", "bee-cellar", phoneSideways, swipe(6)],
    ["Blocks, with the mouse", "keystone", desktop, dragCard],
    ["Blocks, with the keys", "keystone", desktop, shapeByKeys],
    ["Blocks, by touch", "keystone", phone, dragCard],
    ["Blocks on hexes, by touch, sideways", "../games/honey-works/first-taste", phoneSideways, dragCard],
    ["Reversi, with the mouse", "first-duel", desktop, dragCard],
    ["Reversi, with the keys", "classic-reversi", desktop, (game, { to }) => enterCell(game, to)],
    ["Reversi, by touch", "first-duel", phone, pickThenClick],
    ["Reversi on hexes, by touch, sideways", "coven", phoneSideways, pickThenClick],
];

for (const [name, level, size, play] of wins) {
    test(name, async (t) => {
        const path = join(samples, `${level}.level.xml`);
        const { steps, end } = nativeResult("steps", path, 1);
        const game = await GamePage.open(t, browser, exportPage(path), { size });

        await game.begin();
        const place = await game.pointOf([0, 0], true);
        for (const step of steps) {
            await game.waitForTurn(step.number);
            assert.deepEqual(await game.pointOf([0, 0], true), place, "the board has moved");
            await play(game, step);
        }
        await game.waitFor('body[data-status="won"]');
        assert.deepEqual(await game.probe("match"), end);
        assert.ok(await game.has("result_box"));
    });
}
