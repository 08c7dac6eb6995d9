// The page in the places and the browsers that it may meet. These tests use the real player, unless
// they need the probe.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { exportPage, launchBrowser, realPlayer, root, samples, scratch, shippedGame } from "./browser.js";
import { GamePage, selectorOf } from "./game-page.js";

const browser = await launchBrowser();
after(() => browser.close());

const duel = join(samples, "first-duel.level.xml");
const puzzle = join(samples, "loading-bay.level.xml");
const realPage = (source, ending) => exportPage(source, { runtime: realPlayer, ending });

/** Serves files with no special headers, and records what is asked for. */
async function serve(t, files) {
    const requests = [];
    const server = createServer((request, response) => {
        requests.push(request.url);
        response
            .writeHead(request.url in files ? 200 : 404, { "Content-Type": "text/html" })
            .end(files[request.url]);
    });

    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    t.after(() => {
        server.closeAllConnections();
        server.close();
    });
    return { origin: `http://127.0.0.1:${server.address().port}`, requests };
}

/** A hint is found by a Worker, so this uses most of the page. */
async function playHint(game) {
    await game.press("hint_button");
    await game.waitUntil(() => document.querySelector('[data-id="hint_button"]').textContent === "Play It");
    await game.press("hint_button");
    await game.waitFor(`${selectorOf("undo_button")}:not([aria-disabled])`);
}

test("a page with a small game is at most 1.5 MB gzipped, and names no folder of this machine", () => {
    const page = readFileSync(realPage(shippedGame("honey-works")));
    const module = execFileSync("gunzip", {
        input: Buffer.from(/id="module">([^<]*)/.exec(page)[1], "base64"),
        maxBuffer: 1 << 26,
    });

    assert.ok(gzipSync(page).length <= 1_500_000);
    for (const folder of [root, scratch, ".cache/qipan"])
        assert.ok(!page.includes(folder) && !module.includes(folder), folder);
});

test("the zip's page plays from a static host, and asks it for nothing else", async (t) => {
    const page = execFileSync("unzip", ["-p", realPage(shippedGame("turncoats"), "zip"), "index.html"], {
        maxBuffer: 1 << 26,
    });
    const { origin, requests } = await serve(t, { "/": page });
    const asked = [];
    const before = (tab) => tab.on("request", (request) => asked.push(request.url()));
    const game = await GamePage.open(t, browser, origin, { hash: "/#level=1", before });

    await game.press("begin_button");
    while (await game.has("next_line_button")) await game.press("next_line_button");
    await playHint(game);
    assert.ok((await game.countColours()) > 200);
    assert.deepEqual(requests, ["/"]);
    assert.deepEqual(
        asked.filter((url) => !/^(data|blob):/.test(url) && !url.startsWith(origin)),
        [],
    );
});

for (const [name, attribute] of [
    ["an iframe of another origin", ""],
    ["a sandboxed iframe", 'sandbox="allow-scripts"'],
]) {
    test(`it plays in ${name}`, async (t) => {
        const host = await serve(t, { "/": readFileSync(realPage(puzzle)) });
        const site = await serve(t, {
            "/": `<input autofocus><br><iframe ${attribute} src="${host.origin}" width=960 height=600></iframe>`,
        });
        const game = await GamePage.open(t, browser, site.origin, { waits: false });

        game.frame = await (await game.waitFor("iframe")).contentFrame();
        await game.waitFor('body[data-status="playing"]');
        if (attribute !== "") assert.match(await game.readMessage(), /will not be kept/);
        else assert.equal(await game.page.evaluate(() => document.activeElement.tagName), "INPUT");
        await playHint(game);
        await game.page.keyboard.press("Backspace");
        await game.waitFor(`${selectorOf("redo_button")}:not([aria-disabled])`);
        assert.equal(await game.has("fullscreen"), false);
    });
}

test("the computer thinks in a Worker, or in the page if Workers are forbidden", async (t) => {
    for (const forbids of [false, true]) {
        const before = (page) =>
            page.evaluateOnNewDocument((isForbidden) => {
                window.answers = 0;
                window.Worker = class extends Worker {
                    constructor(url) {
                        if (isForbidden) throw new DOMException("forbidden", "SecurityError");
                        super(url);
                        this.addEventListener(
                            "message",
                            ({ data }) => (window.answers += data instanceof Uint8Array),
                        );
                    }
                };
            }, forbids);
        const game = await GamePage.open(t, browser, exportPage(duel), { before });

        await game.clickCell([2, 1]);
        await game.waitForTurn(2);
        assert.equal(await game.page.evaluate(() => window.answers), forbids ? 0 : 1);
    }
});

test("undo ends a search that is under way, and the next one works", async (t) => {
    const before = (page) =>
        page.evaluateOnNewDocument(() => {
            const { postMessage, terminate } = Worker.prototype;
            Worker.prototype.postMessage = function (message) {
                if (message instanceof Uint8Array && !window.hasEnded) window.thinker = this;
                else postMessage.call(this, message);
            };
            Worker.prototype.terminate = function () {
                window.hasEnded ||= this === window.thinker;
                terminate.call(this);
            };
        });
    const game = await GamePage.open(t, browser, exportPage(duel), { before });

    await game.clickCell([2, 1]);
    await game.waitUntil(() => window.thinker !== undefined);
    await game.press("undo_button");
    await game.waitForTurn(0);
    await game.clickCell([2, 1]);
    await game.waitForTurn(2);
});

test("a lost WebGL context is restored, with what was played meanwhile", async (t) => {
    const game = await GamePage.open(t, browser, exportPage(puzzle));
    const snapshot = async () => {
        await game.waitUntilStill();
        return game.countColours();
    };

    const drawn = await snapshot();
    await game.page.evaluate(() => {
        window.loss = document
            .querySelector("#scene")
            .getContext("webgl2")
            .getExtension("WEBGL_lose_context");
        window.loss.loseContext();
    });
    await game.waitFor("body.context-lost");
    await game.page.keyboard.press("ArrowRight");
    assert.ok((await snapshot()) < drawn / 4);
    await game.page.evaluate(() => window.loss.restoreContext());
    await game.waitFor("body:not(.context-lost)");
    assert.ok((await snapshot()) > drawn / 2);
    assert.equal((await game.probe("match")).count, 1);
});

test("a browser without WebGL 2 gets a message", async (t) => {
    const before = (page) =>
        page.evaluateOnNewDocument(() => {
            const { getContext } = HTMLCanvasElement.prototype;
            HTMLCanvasElement.prototype.getContext = function (kind, options) {
                return kind === "webgl2" ? null : getContext.call(this, kind, options);
            };
        });
    const game = await GamePage.open(t, browser, realPage(puzzle), { before, waits: false });

    assert.match(
        await (await game.waitFor("#notice.failure")).evaluate((notice) => notice.innerText),
        /This game needs WebGL 2/,
    );
});

test("a page that was cut short says so", async (t) => {
    const whole = readFileSync(realPage(puzzle));
    const path = join(scratch, "cut.html");

    for (const length of [whole.length >> 1, whole.indexOf("<!--/qipan:files-->") - 50]) {
        writeFileSync(path, whole.subarray(0, length));
        const game = await GamePage.open(t, browser, path, { waits: false });
        assert.match(
            await (await game.waitFor("#notice.failure")).evaluate((notice) => notice.innerText),
            /cut short/,
        );
    }
});

test("a game's text stays text", async (t) => {
    const text = "</script></title><!--<img src=x onerror=alert(1)>&amp; @main@";
    const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    const level = readFileSync(puzzle, "utf8")
        .replace(/title="[^"]*"/, `title="${escaped}"`)
        .replace(/<translation [^>]*>/g, "");

    writeFileSync(join(scratch, "a.level.xml"), level);
    writeFileSync(
        join(scratch, "game.xml"),
        `<game format="1" id="text" title="${escaped}" credits="${escaped}">
           <level id="a" href="a.level.xml" briefing="${escaped}"/><level id="b" href="a.level.xml"/></game>`,
    );

    const game = await GamePage.open(t, browser, realPage(scratch));
    assert.equal(await game.page.title(), text);
    assert.equal(await game.text("title_label"), text);
    await game.click(".list-row");
    assert.equal(await game.text("briefing_label"), text);
    assert.equal(await game.page.$("img"), null);
});

test("it speaks the browser's language", async (t) => {
    for (const [languages, language, levels] of [
        [["zh-Hans", "en"], "zh-CN", /20 个关卡|20 关/],
        [["fr", "en-GB", "zh"], "en", /20 levels/],
    ]) {
        const before = (page) =>
            page.evaluateOnNewDocument(
                (value) => Object.defineProperty(navigator, "languages", { value }),
                languages,
            );
        const game = await GamePage.open(t, browser, realPage(shippedGame("night-shift")), { before });

        assert.equal(await game.page.evaluate(() => document.documentElement.lang), language);
        await game.press("map_button");
        assert.match(await game.text("about_label"), levels);
        assert.equal(/\p{sc=Han}/u.test(await game.text("title_label")), language !== "en");
    }
});

test("a step makes a sound, unless the game is muted", async (t) => {
    const before = (page) =>
        page.evaluateOnNewDocument(() => {
            const { start } = AudioBufferSourceNode.prototype;
            window.peaks = [];
            AudioBufferSourceNode.prototype.start = function () {
                const samples = this.buffer.getChannelData(0);
                if (!this.loop)
                    window.peaks.push(samples.reduce((peak, sample) => Math.max(peak, sample), 0));
                start.call(this);
            };
        });
    const game = await GamePage.open(t, browser, exportPage(puzzle), { before });

    await game.page.keyboard.press("ArrowRight");
    await game.waitUntilStill();
    const peaks = await game.page.evaluate(() => window.peaks);
    assert.ok(peaks.length > 0 && peaks.every((peak) => peak > 0.01 && peak <= 1));
    await game.chooseFromMenu("settings_button", "mute");
    await game.page.keyboard.press("ArrowRight");
    await game.waitForTurn(2);
    assert.deepEqual(await game.page.evaluate(() => window.peaks), peaks);
});

test("the menu shows the licence of each library", async (t) => {
    const game = await GamePage.open(t, browser, realPage(puzzle));

    await game.chooseFromMenu("settings_button", "licences");
    const text = await game.readMessage();
    for (const library of [
        "cairo",
        "cglm",
        "glib",
        "jansson",
        "libxml2",
        "libzip",
        "pcre2",
        "pixman",
        "zlib",
        "zstd",
        "Emscripten",
        "musl",
    ]) {
        assert.match(text, new RegExp(`== ${library}[^=]*==\\s+[^=]{200}`));
    }
    assert.match(text, /GNU LESSER GENERAL PUBLIC LICENSE/i);
});

test("the map shows whole names, and a drag scrolls it without opening a level", async (t) => {
    const game = await GamePage.open(t, browser, exportPage(shippedGame("night-shift")));
    const { mouse } = game.page;

    await game.press("map_button");
    const { x, y } = await game.centreOf('.list-row[data-index="2"]');
    assert.ok(
        await game.page.$$eval(".level-name", (names) =>
            names.every((name) => name.scrollHeight <= name.clientHeight + 2),
        ),
    );

    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x - 500, y, { steps: 4 });
    await mouse.up();
    assert.equal(await game.page.$eval(".level-list", (list) => Math.round(list.scrollLeft)), 500);
});
