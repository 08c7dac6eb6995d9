// Prints the web player's size, its start beside a bare WebGL 2 page, and its computer's time beside
// the native one's. docs/performance.md gives the method.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import {
    exportPage,
    launchBrowser,
    nativeResult,
    phone,
    realPlayer,
    scratch,
    shippedGame,
} from "../web/browser.js";
import { computerGames, letComputerPlay } from "../web/computer-games.js";
import { GamePage } from "../web/game-page.js";

const runs = 7;
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

function report(work, ours, theirs, unit, target) {
    const ratio = ours / theirs;
    const verdict =
        target === undefined ? "" : `, at most ${target}: ${ratio <= target ? "holds" : "FALLS SHORT"}`;
    console.log(
        `${work.padEnd(52)} ${ours.toFixed(0).padStart(8)} ${unit} against ${theirs.toFixed(0).padStart(7)}: ${ratio.toFixed(2).padStart(5)}x${verdict}`,
    );
}

/** It fills the window with one textured triangle, as the desktop's bare window does with a quad. */
const barePage = `<!DOCTYPE html><body style="margin: 0"><canvas style="display: block"></canvas><script>
const canvas = Object.assign(document.querySelector("canvas"), { width: innerWidth, height: innerHeight });
const gl = canvas.getContext("webgl2", { antialias: false });
const program = gl.createProgram();
for (const [stage, source] of [
    [gl.VERTEX_SHADER, "out vec2 p; void main() { p = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0; gl_Position = vec4(p * 2.0 - 1.0, 0, 1); }"],
    [gl.FRAGMENT_SHADER, "precision highp float; uniform sampler2D t; in vec2 p; out vec4 c; void main() { c = texture(t, p); }"],
]) {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, "#version 300 es\\n" + source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
}
gl.linkProgram(program);
gl.useProgram(program);
gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 1, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array([40, 90, 200, 255]));
requestAnimationFrame(() => gl.drawArrays(gl.TRIANGLES, 0, 3));
</script>`;

/** Runs in the page. After the first callback that draws, it waits until the pixels exist. */
function timeFirstFrame() {
    const { drawArrays } = WebGL2RenderingContext.prototype;

    window.firstFrame = new Promise((resolve) => {
        WebGL2RenderingContext.prototype.drawArrays = function (...parameters) {
            WebGL2RenderingContext.prototype.drawArrays = drawArrays;
            drawArrays.apply(this, parameters);
            queueMicrotask(() => {
                this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
                resolve(performance.now());
            });
        };
    });
}

/** Each run has a new profile, and so no compiled code or shaders from an earlier one. */
async function timeStart(browser, url) {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();

    await page.setViewport({ width: 1280, height: 720 });
    await page.evaluateOnNewDocument(timeFirstFrame);

    // A new window keeps both cores busy for a second with Chromium's own interface.
    await setTimeout(1500);
    await page.goto(url);
    const time = await page.evaluate(() => window.firstFrame);
    await context.close();
    return time;
}

async function benchStart(browser, name, level) {
    const bare = join(scratch, "bare.html");
    const page = exportPage(shippedGame(name), { runtime: realPlayer });
    const urls = [`${pathToFileURL(page)}#level=${level}`, String(pathToFileURL(bare))];
    const times = urls.map(() => []);

    writeFileSync(bare, barePage);
    for (let run = 0; run <= runs; run++) {
        for (const [i, url] of urls.entries()) times[i].push(await timeStart(browser, url));
    }
    report(`Web page of ${name}, gzipped`, gzipSync(readFileSync(page)).length / 1000, 1500, "kB", 1);
    report(
        "Its first board, beside a bare WebGL 2 page",
        ...times.map((all) => median(all.slice(1))),
        "ms",
        3,
    );
}

/** Runs in the page. It records the time from each request to its answer. */
function timeSearches() {
    window.searchTimes = [];
    window.Worker = class extends Worker {
        postMessage(message) {
            const start = performance.now();
            const addTime = () => window.searchTimes.push(performance.now() - start);
            if (message instanceof Uint8Array) this.addEventListener("message", addTime, { once: true });
            super.postMessage(message);
        }
    };

    // A software renderer would take the processor from the search, so nothing is drawn.
    for (const name of ["drawArrays", "blitFramebuffer", "clear"])
        WebGL2RenderingContext.prototype[name] = () => {};
}

async function benchComputer(browser) {
    const totals = [0, 0];

    for (const { name, folder, level, strength } of computerGames) {
        let close;
        const before = (page) => page.evaluateOnNewDocument(timeSearches);
        const game = await GamePage.open(
            { after: (closing) => (close = closing) },
            browser,
            exportPage(folder),
            { size: phone, hash: `#level=${level}`, before },
        );

        await letComputerPlay(game, strength);
        const turns = await game.page.evaluate(() => window.searchTimes);
        const ours = turns.reduce((sum, time) => sum + time);
        await close();

        const native = nativeResult("computer", folder, level, strength).milliseconds;
        report(`${name}, ${turns.length} turns`, ours, native, "ms");
        totals[0] += ours;
        totals[1] += native;
    }
    report("The computer in the browser, beside native", ...totals, "ms", 2);
}

const browser = await launchBrowser();
await benchStart(browser, "night-shift", 2);
await benchStart(browser, "lantern-road", 1);
await benchComputer(browser);
await browser.close();
