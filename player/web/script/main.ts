// Starts the page: unpacks the module and the game, and connects the session to the browser.
import { hasAudio } from "./audio";
import { showFailure } from "./dialogs";
import { elementById, preventFlings } from "./dom";
import { watchForDoublePresses } from "./double-press";
import { writeFile } from "./files";
import { hostFunctions } from "./host";
import { followInputKind } from "./input-kind";
import { gettextLanguages, languageTag } from "./languages";
import { Player } from "./player";
import { Runtime } from "./runtime";
import { createWebGlContext } from "./scene-canvas";
import type { Texts } from "./screen";
import { Store } from "./storage";
import { showTooltipsOnLongPress } from "./tooltips";
import { Workers } from "./workers";

const gameFolder = "/game";

/** Browsers have had this since 2025. */
interface Base64Decoder {
    fromBase64?(text: string): Uint8Array<ArrayBuffer>;
}

/** Returns the bytes that an element holds as Base64, and empties it to free the memory. */
function takeBytes(element: Element): Uint8Array<ArrayBuffer> {
    const text = element.textContent;

    element.textContent = "";
    return (
        (Uint8Array as Base64Decoder).fromBase64?.(text) ??
        Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))
    );
}

function compileModule(): Promise<WebAssembly.Module> {
    const compressed = new Response(takeBytes(elementById("module"))).body;
    const stream = compressed?.pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compileStreaming(
        new Response(stream, { headers: { "Content-Type": "application/wasm" } }),
    );
}

/** Returns the level that the address asks for, or 0. */
function levelInAddress(): number {
    const level = new URLSearchParams(location.hash.slice(1)).get("level") ?? "";
    return /^\d+$/.test(level) ? Math.min(Number(level), 0x7fffffff) : 0;
}

/** Once the player has left the level in the address, a reload must resume and not go back to it. */
function forgetLevelInAddress(): void {
    try {
        history.replaceState(null, "", location.href.split("#")[0]);
    } catch {
        // A sandboxed iframe may not change its address.
    }
}

/** Opens the page's own game. In the player alone, it installs the shipped games instead. */
function openFiles(runtime: Runtime, game: HTMLElement | null): void {
    for (const element of document.querySelectorAll<HTMLElement>("script[data-path]")) {
        writeFile(runtime, element.dataset.path ?? "", takeBytes(element));
    }
    if (game === null) return;

    writeFile(runtime, gameFolder, takeBytes(game));
    const failure = runtime.optionalText(
        runtime.withCopy(gameFolder, (path) => runtime.c.qp_web_mount(path)),
    );
    if (failure !== undefined) throw new Error(failure);

    const name = decodeURIComponent(game.dataset.open ?? "");
    runtime.withCopy(`${gameFolder}/${name}`, (path) => runtime.c.qp_web_open(path, levelInAddress()));
}

function followScreenSize(runtime: Runtime): void {
    const page = elementById("page");
    const note = (): void => runtime.c.qp_web_note_window_size(page.clientWidth, page.clientHeight);

    note();
    new ResizeObserver(note).observe(page);
}

function listen(player: Player): void {
    const { c } = player.runtime;

    // A phone may end a hidden page with no further event.
    document.addEventListener("visibilitychange", () => c.qp_web_save());
    addEventListener("pagehide", () => c.qp_web_save());
    document.addEventListener("fullscreenchange", () =>
        c.qp_web_note_fullscreen(document.fullscreenElement !== null),
    );
    addEventListener("hashchange", () => {
        if (levelInAddress() > 0) c.qp_web_go_to_level(levelInAddress());
    });
    addEventListener("focus", () => {
        if (document.activeElement === document.body) player.focusScreen();
    });

    // A button leaves the focus where it is, which must not be in a page that embeds the game.
    addEventListener("pointerdown", () => window.focus(), { capture: true });
    player.keyboard.listen();
    followInputKind(player.runtime);
    followScreenSize(player.runtime);
    showTooltipsOnLongPress();
    watchForDoublePresses();
    preventFlings();
}

/** After a trap, the C code's memory may be in any state, so the game must not go on. */
function stopOnCrash(player: Player): void {
    const check = (error: unknown): void => {
        if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
            player.stop(player.texts.crashHeading, `${player.texts.crash}\n\n${String(error)}`);
        }
    };

    addEventListener("error", (event) => check(event.error));
    addEventListener("unhandledrejection", (event) => check(event.reason));
}

async function start(): Promise<void> {
    // This script comes before the module and the game, so that it can report a page that lacks them.
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    if (document.getElementById("licences") === null) throw new Error("the end of the page is missing");

    const compiling = compileModule();
    const gl = createWebGlContext();
    const module = await compiling;
    const host = {};
    const runtime = await Runtime.start(module, host);
    const { c } = runtime;

    c.qp_web_install_platform(hasAudio);
    const language = runtime.withCopy(gettextLanguages(navigator.languages), (list) =>
        c.qp_web_set_languages(list),
    );
    document.documentElement.lang = languageTag(runtime.text(language));

    const texts = runtime.json(c.qp_web_texts()) as Texts;
    if (gl === null) return showFailure(texts.noWebGlHeading, texts.noWebGl);

    // Storage must not be opened sooner than this. If a file:// page asks for it in its first
    // moments, Chromium may give it a storage that is not kept.
    const store = new Store();
    const game = document.getElementById("files");
    const workers = new Workers(runtime, module);
    const player = new Player(runtime, texts, gl);
    Object.assign(host, hostFunctions(player, store, workers));
    stopOnCrash(player);

    elementById("notice").hidden = true;
    elementById("player").hidden = false;
    elementById("drop-hint").textContent = game === null ? texts.drop : "";
    c.qp_web_start(
        game !== null,
        document.fullscreenEnabled,
        matchMedia("(prefers-reduced-motion: reduce)").matches,
    );
    openFiles(runtime, game);
    listen(player);
    player.opener.takeDrops(game === null);
    player.onShown = ({ level }) => {
        if (levelInAddress() > 0 && level !== levelInAddress()) forgetLevelInAddress();
    };
    player.showAtOnce();
    if (!store.isPersistent) player.messages.show(texts.noStorageHeading, texts.noStorage);
    addEventListener("pointerdown", () => workers.prepare(), { once: true });
}

// The translations are in the module, so these messages are only in English.
if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") {
    showFailure(
        "This browser is too old for the game",
        "Use a recent Chrome, Edge, Firefox or Safari, with WebAssembly turned on.",
    );
} else {
    start().catch((error: unknown) => {
        showFailure(
            "The game could not start",
            `The page may be damaged or cut short, or the browser may not allow WebAssembly.\n\n${String(error)}`,
        );
    });
}
