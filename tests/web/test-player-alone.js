// The player as a page with no game of its own, which opens what is dropped on it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { isFirefox, launchBrowser, realPlayer, samples, scratch, shippedGame } from "./browser.js";
import { GamePage, selectorOf } from "./game-page.js";

const browser = await launchBrowser();
after(() => browser.close());

const options = { skip: isFirefox && "only Chromium can be made to drop files" };

async function drop(game, ...files) {
    const protocol = await game.page.createCDPSession();
    const data = { items: [], files, dragOperationsMask: 1 };

    for (const type of ["dragEnter", "dragOver", "drop"])
        await protocol.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
}

function waitForTitle(game, title) {
    return game.waitUntil((wanted) => document.querySelector("#title").textContent === wanted, title);
}

function write(name, contents) {
    writeFileSync(join(scratch, name), contents);
    return join(scratch, name);
}

test("it has the shipped games", async (t) => {
    const game = await GamePage.open(t, browser, realPlayer);
    const titles = await game.page.$$eval('.tile [data-id="title"]', (all) =>
        all.map((title) => title.textContent),
    );

    assert.deepEqual(titles, ["Honey Works", "The Lantern Road", "Night Shift", "Turncoats", "Samples"]);
    await game.press("game_tile", 3);
    await waitForTitle(game, "Turncoats");
});

test("it opens a dropped pack, folder and level", options, async (t) => {
    const pack = join(scratch, "my game.qipan");
    const game = await GamePage.open(t, browser, realPlayer);

    execFileSync(process.env.QIPAN, ["pack", shippedGame("honey-works"), "-o", pack], { stdio: "pipe" });
    await drop(game, pack);
    await waitForTitle(game, "Honey Works");
    await drop(game, shippedGame("lantern-road"));
    await waitForTitle(game, "The Lantern Road");
    await game.waitFor(".of-cover img");
    await drop(game, join(samples, "loading-bay.level.xml"));
    await game.waitFor('body[data-status="playing"]');
    assert.ok((await game.countColours()) > 200);
});

test("a level needs its library dropped with it, and says so", options, async (t) => {
    const [level, library] = ["clocking-in.level.xml", "warehouse.library.xml"].map((name) =>
        join(shippedGame("night-shift"), name),
    );
    const game = await GamePage.open(t, browser, realPlayer);

    await drop(game, level);
    assert.match(await game.readMessage(), /Some files are missing\s+warehouse.library.xml/);
    assert.match(await game.readMessage(), /cannot include "warehouse.library.xml"/);
    await drop(game, library, level);
    await waitForTitle(game, "Clocking In");
});

test("loose files are matched by name, and an SVG needs no namespace", options, async (t) => {
    const files = [
        write(
            "loose.level.xml",
            `<level format="1" rules="crates" title="Loose"><include href="../shared/loose.library.xml"/>
            <board><legend symbol="." terrain="floor"/><row>...</row></board>
            <pusher at="0,0"/><crate at="1,0"/><goal at="2,0"/></level>`,
        ),
        write("loose.library.xml", `<library format="1"><terrain id="floor" art="art/loose.svg"/></library>`),
        write("loose.svg", `<svg width="9" height="9"><rect width="9" height="9" fill="red"/></svg>`),
    ];
    const noteImages = () => {
        const { drawImage } = CanvasRenderingContext2D.prototype;
        CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
            window.hasDrawnSvg ||= image.src?.startsWith("data:image/svg");
            drawImage.call(this, image, ...place);
        };
    };
    const before = (page) => page.evaluateOnNewDocument(noteImages);
    const game = await GamePage.open(t, browser, realPlayer, { before });

    await drop(game, ...files);
    await waitForTitle(game, "Loose");
    await game.waitUntil(() => window.hasDrawnSvg);
    assert.equal(await game.page.$("dialog.message"), null);
    assert.equal(await game.page.title(), "Loose");
});

test("a Sokoban file plays as Windows saves it, and resumes when it is dropped again", options, async (t) => {
    const text = "######\r\n#@ $.#\r\n######\r\nTitle: Café\r\n";
    const game = await GamePage.open(t, browser, realPlayer);

    for (const path of [
        write("ansi.txt", Buffer.from(text, "latin1")),
        write("unicode.sok", Buffer.from(`\ufeff${text}`, "utf16le")),
    ]) {
        await drop(game, path);
        await waitForTitle(game, "Café");
        if (path.endsWith(".txt")) assert.match(await game.readMessage(), /read as Windows-1252/);
        await game.page.keyboard.press("ArrowRight");
        await game.reload();
        await drop(game, path);
        await waitForTitle(game, "Café");
        if (path.endsWith(".txt")) assert.match(await game.readMessage(), /read as Windows-1252/);
        await game.page.keyboard.press("ArrowRight");
        await game.waitFor('body[data-status="won"]');
        await game.press("home_button");
    }
});

test("a file of another kind is refused, and the game goes on", options, async (t) => {
    const game = await GamePage.open(t, browser, realPlayer);

    await drop(game, join(samples, "loading-bay.level.xml"));
    await game.waitFor('body[data-status="playing"]');
    await drop(game, write("notes.pdf", "%PDF-1.4"));
    assert.match(await game.readMessage(), /“notes.pdf” cannot be opened[^]*format of this file is unknown/);
    assert.equal(await game.bodyData("status"), "playing");
});

test("Open chooses a file, and a list of thousands of levels scrolls to its end", async (t) => {
    const path = write(
        "many.xsb",
        Array.from({ length: 5000 }, (_, i) => `#####\n#@$.#\n#####\nTitle: Room ${i + 1}\n`).join("\n"),
    );
    const game = await GamePage.open(t, browser, realPlayer);
    const [chooser] = await Promise.all([game.page.waitForFileChooser(), game.press("open_button")]);

    await chooser.accept([path]);
    await game.waitFor(selectorOf("level_list"));
    assert.ok((await game.page.$$(".list-row")).length < 30);
    await game.page.keyboard.press("End");
    await game.page.keyboard.press("Enter");
    await waitForTitle(game, "Room 5000");
});

test("XML is read in its declared encoding", options, async (t) => {
    const game = await GamePage.open(t, browser, realPlayer);

    for (const [encoding, title] of [
        ["GBK", "仓库"],
        ["Big5", "倉庫"],
        ["EUC-KR", "창고"],
        ["CP932", "そうこ"],
        ["KOI8-R", "Склад"],
    ]) {
        const text = `<?xml version="1.0" encoding="${encoding}"?><SokobanLevels><Description>${title.repeat(5000)}</Description>
            <LevelCollection><Level Id="${title}"><L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>`;
        await drop(
            game,
            write("set.slc", execFileSync("iconv", ["-f", "UTF-8", "-t", encoding], { input: text })),
        );
        await waitForTitle(game, title);
    }
    assert.equal(await game.page.$("dialog[open]"), null);
});
