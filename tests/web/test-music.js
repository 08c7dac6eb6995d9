// Music and designers' sounds in the page. The tests note each sound that is started.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { exportPage, launchBrowser, samples, scratch } from "./browser.js";
import { GamePage } from "./game-page.js";

const browser = await launchBrowser();
after(() => browser.close());

/** Returns a mono, 8-bit WAV file of a square wave, at 8000 samples a second. */
function wav(seconds) {
    const wave = Buffer.from(Array.from({ length: 8000 * seconds }, (_, i) => (i % 20 < 10 ? 96 : 160)));
    const header = Buffer.from("RIFF....WAVEfmt ....................data....");

    header.writeUInt32LE(36 + wave.length, 4);
    [16, 0x10001, 8000, 8000, 0x80001].forEach((word, i) => header.writeUInt32LE(word, 16 + 4 * i));
    header.writeUInt32LE(wave.length, 40);
    return Buffer.concat([header, wave]);
}

function noteSounds() {
    const { start, stop } = AudioBufferSourceNode.prototype;
    window.sounds = [];
    AudioBufferSourceNode.prototype.start = function () {
        const levels = this.buffer.getChannelData(this.buffer.numberOfChannels - 1);
        this.note = {
            loops: this.loop,
            seconds: Math.round(this.buffer.duration),
            decibels: 10 * Math.log10(levels.reduce((sum, level) => sum + level * level, 0) / levels.length),
        };
        window.sounds.push(this.note);
        start.call(this);
    };
    AudioBufferSourceNode.prototype.stop = function (time) {
        this.note.isStopped = true;
        stop.call(this, time);
    };
}

/** Opens a puzzle with a theme, and makes a step, which lets the browser play sound. */
async function playWith(t, theme, files = {}) {
    const folder = mkdtempSync(join(scratch, "theme-"));
    const level = readFileSync(join(samples, "loading-bay.level.xml"), "utf8");
    const before = (page) => page.evaluateOnNewDocument(noteSounds);

    for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
    writeFileSync(join(folder, "a.level.xml"), level.replace("</level>", `${theme}</level>`));

    const game = await GamePage.open(t, browser, exportPage(join(folder, "a.level.xml")), { before });
    assert.deepEqual(await game.page.evaluate(() => window.sounds), []);
    await game.page.keyboard.press("ArrowRight");
    return game;
}

async function awaitSound(game, loops) {
    await game.page.waitForFunction(
        (wanted) => window.sounds.some((sound) => sound.loops === wanted),
        { timeout: 0 },
        loops,
    );
    return game.page.evaluate((wanted) => window.sounds.find((sound) => sound.loops === wanted), loops);
}

test("a preset's music starts after the first key, and muting stops it", async (t) => {
    const game = await playWith(t, '<theme preset="honey"/>');
    const music = await awaitSound(game, true);

    assert.equal(music.seconds, 65);
    assert.ok(Math.abs(music.decibels + 19) < 1);
    await game.chooseFromMenu("settings_button", "mute");
    await game.waitUntil(() => window.sounds.some((sound) => sound.loops && sound.isStopped));
});

test("a level's own music and sounds travel in its page", async (t) => {
    const theme = '<theme music="tune.wav" step-sound="step.wav" push-sound="step.wav"/>';
    const game = await playWith(t, theme, { "tune.wav": wav(3), "step.wav": wav(2) });

    assert.equal((await awaitSound(game, true)).seconds, 3);
    assert.equal((await awaitSound(game, false)).seconds, 2);
});

test("music that cannot be decoded is silent, and the game plays on", async (t) => {
    const game = await playWith(t, '<theme music="tune.wav"/>', { "tune.wav": wav(1).subarray(0, 20) });

    await awaitSound(game, false);
    await game.page.keyboard.press("ArrowRight");
    await game.waitForTurn(2);
    assert.ok(await game.page.evaluate(() => window.sounds.every((sound) => !sound.loops)));
});
