// Plays an exported page as a person does. All input goes through the browser.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { desktop } from "./browser.js";

/** It only ends a wait that would never end, with a better message than Meson's. */
const longestWait = 1000 * Number(process.env.QIPAN_WAIT_SECONDS ?? 120);

/**
 * Runs in the page before its own script. It keeps the module's exports, for the probe, and puts
 * `stored` in any empty keys of the storage. That waits until the module starts: Chromium may give a
 * page from a file a storage that is not kept, if the page asks in its first moments.
 */
function installProbe(stored) {
    const instantiate = WebAssembly.instantiate;

    WebAssembly.instantiate = async (...parameters) => {
        const instance = await instantiate(...parameters);
        window.probe = (name, ...numbers) => {
            const address = instance.exports[`qp_probe_${name}`](...numbers);
            const bytes = new Uint8Array(instance.exports.memory.buffer, address);
            return JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))));
        };
        try {
            for (const [key, text] of Object.entries(stored)) localStorage[key] ??= text;
        } catch {
            // The test has denied storage.
        }
        return instance;
    };
}

export const selectorOf = (id, index) =>
    `[data-id="${id}"]${index === undefined ? "" : `[data-index="${index}"]`}`;

export class GamePage {
    /** The page's uncaught errors, and the warnings of GLib and WebGL. */
    faults = [];

    /** Opens a page in a profile of its own, which is closed when the test `t` ends. */
    static async open(
        t,
        browser,
        path,
        { size = desktop, hash = "", isAnimated = false, progress, before, waits = true } = {},
    ) {
        const context = await browser.createBrowserContext();
        const game = new GamePage(await context.newPage(), size);

        t.after(async () => {
            await context.close();
            assert.deepEqual(game.faults, []);
        });
        await game.page.setViewport(size);
        await before?.(game.page);
        await game.page.evaluateOnNewDocument(installProbe, {
            ...(isAnimated ? {} : { "/qipan/player.ini": "[Player]\nspeed=0\nambient-motion=0\n" }),
            ...(progress ? { "/qipan/progress.json": JSON.stringify(progress) } : {}),
        });
        await game.page.goto((path.startsWith("http:") ? path : pathToFileURL(path).href) + hash);
        if (waits) await game.waitFor("body[data-page]");
        return game;
    }

    constructor(page, size) {
        this.page = page;
        this.frame = page;
        this.isTouch = Boolean(size.hasTouch);
        page.setDefaultTimeout(longestWait);
        page.on("pageerror", (error) => this.faults.push(String(error)));
        page.on("console", (message) => {
            if (/CRITICAL|WARNING \*\*|GL_INVALID|INVALID_|Content.Security.Policy/.test(message.text()))
                this.faults.push(message.text());
        });
    }

    async reload() {
        await this.page.reload();
        await this.waitFor("body[data-page]");
    }

    waitFor(selector) {
        return this.frame.waitForSelector(selector);
    }

    waitUntil(condition, ...values) {
        return this.frame.waitForFunction(condition, {}, ...values);
    }

    async has(id) {
        return (await this.frame.$(selectorOf(id))) !== null;
    }

    text(id) {
        return this.frame.$eval(selectorOf(id), (element) => element.innerText);
    }

    /** Returns `page` or `status`, as the body has them. */
    bodyData(name) {
        return this.frame.evaluate((key) => document.body.dataset[key], name);
    }

    probe(name, ...numbers) {
        return this.frame.evaluate((...parameters) => window.probe(...parameters), name, ...numbers);
    }

    async box(selector) {
        return (await this.waitFor(selector)).boundingBox();
    }

    async centreOf(selector) {
        const element = await this.waitFor(selector);
        await element.evaluate((target) => target.scrollIntoView({ block: "nearest", inline: "nearest" }));

        const { x, y, width, height } = await element.boundingBox();
        return { x: x + width / 2, y: y + height / 2 };
    }

    async clickAt({ x, y }) {
        await (this.isTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
        await this.nextFrame();
    }

    async click(selector) {
        const point = await this.centreOf(selector);
        const last = this.lastClick;

        // The page ignores a quick second press where a button has just gone.
        if (last && Math.hypot(point.x - last.x, point.y - last.y) < 30)
            await setTimeout(Math.max(last.time + 550 - performance.now(), 0));
        await this.clickAt(point);
        this.lastClick = { ...point, time: performance.now() };
    }

    /** On a small screen, some buttons are in the options menu. */
    async press(id, index) {
        if (await this.frame.$(`[data-id="overflow"] > ${selectorOf(id)}`))
            await this.click(selectorOf("options_button"));
        await this.click(selectorOf(id, index));
    }

    async chooseFromMenu(menu, id, index) {
        await this.press(menu);
        await this.click(`dialog[open] ${selectorOf(id, index)}`);
    }

    /** Closes the message that is showing, and returns its text. */
    async readMessage() {
        const text = await (
            await this.waitFor("dialog.message[open]")
        ).evaluate((dialog) => dialog.innerText);
        await this.click("dialog.message[open] button");
        return text;
    }

    async drag(from, to) {
        const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };

        if (this.isTouch) {
            const finger = await this.page.touchscreen.touchStart(from.x, from.y);
            for (const { x, y } of [middle, to]) await finger.move(x, y);
            await finger.end();
        } else {
            await this.page.mouse.move(from.x, from.y);
            await this.page.mouse.down();
            await this.page.mouse.move(to.x, to.y, { steps: 2 });
            await this.page.mouse.up();
        }
        await this.nextFrame();
    }

    nextFrame() {
        return this.frame.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
    }

    async waitUntilStill() {
        await this.nextFrame();
        await this.waitUntil(() => window.probe("view").isStill);
    }

    /** Returns a cell's place in the window. */
    async pointOf([column, row], isOnGround = false) {
        const board = await this.box(".surface");
        const [x, y] = await this.probe("point", column, row, isOnGround);
        return { x: board.x + x, y: board.y + y };
    }

    async clickCell(cell) {
        await this.clickAt(await this.pointOf(cell));
    }

    /** Goes past any briefing and opening dialogue. */
    async begin() {
        if (await this.has("begin_button")) await this.press("begin_button");
        await this.waitFor('body[data-status="playing"]');
        while (await this.has("next_line_button")) await this.press("next_line_button");
        await this.waitUntilStill();

        // Otherwise the next press might count as the second half of a double press on the last button.
        await this.frame.evaluate(
            (pointerType) => document.body.dispatchEvent(new PointerEvent("pointerdown", { pointerType })),
            this.isTouch ? "touch" : "mouse",
        );
    }

    /** Waits until the person is to play, after `count` actions. */
    async waitForTurn(count) {
        await this.waitUntil((wanted) => {
            const view = window.probe("view");
            return view.count === wanted && view.takesInput && view.isStill;
        }, count);
    }

    /** Returns how many colours the board has on screen, which is few if nothing is drawn. */
    async countColours(selector = ".surface") {
        const png = await this.page.screenshot({
            clip: await this.box(selector),
            encoding: "base64",
            captureBeyondViewport: false,
        });

        return this.page.evaluate(async (data) => {
            const image = await createImageBitmap(
                new Blob([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))]),
            );
            const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
            context.drawImage(image, 0, 0);
            return new Set(new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer))
                .size;
        }, png);
    }
}
