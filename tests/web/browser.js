// Starts a real browser, and exports games to open in it. tests/meson.build sets the variables.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const samples = join(root, "data/samples");
export const shippedGame = (name) => join(root, "data/games", name);
export const scratch = mkdtempSync(join(tmpdir(), "qipan-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const webBuild = join(root, "build/web");
export const realPlayer = join(webBuild, "player/web/qipan-player.html");
export const probedPlayer = join(webBuild, "tests/web/probed-player.html");

/** QIPAN_BROWSER names another program, such as firefox-esr. */
const program = process.env.QIPAN_BROWSER ?? "chromium";
export const isFirefox = basename(program).includes("firefox");

export const desktop = { width: 1100, height: 700 };
export const phone = { width: 360, height: 640, hasTouch: true, isMobile: !isFirefox };
export const phoneSideways = { ...phone, width: 640, height: 360 };

function findProgram() {
    const found = process.env.PATH.split(delimiter)
        .map((folder) => resolve(folder, program))
        .find(existsSync);
    if (found === undefined) throw new Error(`${program} is not installed`);
    return found;
}

export function launchBrowser(extraArguments = []) {
    const chromiumArguments = [
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
        "--disable-component-update",
        "--disable-quic",
        "--blink-settings=primaryHoverType=2,availableHoverTypes=2",
        ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
    ];

    // Firefox has WebGL only on a display.
    return puppeteer.launch({
        browser: isFirefox ? "firefox" : "chrome",
        executablePath: findProgram(),
        headless: !isFirefox,
        args: isFirefox ? [] : [...chromiumArguments, ...extraArguments],
        extraPrefsFirefox: { "webgl.force-enabled": true },
        protocolTimeout: 0,
        timeout: 0,
    });
}

let exportCount = 0;

/** Runs `qipan pack`, and returns the page's path. */
export function exportPage(source, { runtime = probedPlayer, ending = "html" } = {}) {
    const page = join(scratch, `page-${++exportCount}.${ending}`);
    const env = { ...process.env, QIPAN_WEB_RUNTIME: runtime, XDG_CACHE_HOME: scratch };

    execFileSync(process.env.QIPAN, ["pack", source, "-o", page, "--include-outside"], {
        env,
        encoding: "utf8",
        stdio: "pipe",
    });
    return page;
}

/** Returns what the native build makes of a game. reference.c lists the arguments. */
export function nativeResult(...commandLine) {
    return JSON.parse(
        execFileSync(process.env.QIPAN_WEB_REFERENCE, commandLine.map(String), { maxBuffer: 1 << 28 }),
    );
}
