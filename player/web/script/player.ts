// Shows the session's screens, gives it the time, and carries out its requests.
import { Messages, showFailure } from "./dialogs";
import { elementById, setAttribute, setChildren, setText } from "./dom";
import { DragLayer } from "./drag-layer";
import { chooseFiles, saveFile } from "./files";
import { Keyboard } from "./keyboard";
import { locateNextCard, type Anchor } from "./nodes/hand";
import { createView } from "./nodes/kinds";
import { ChildViews, type NodeContext, type NodeView } from "./nodes/node-view";
import { FileOpener } from "./opening";
import type { Runtime } from "./runtime";
import { SceneCanvas } from "./scene-canvas";
import type { Command, ScreenNode, SessionRequest, Texts, Update } from "./screen";
import { showTheme } from "./theme";

export class Player implements NodeContext {
    readonly keyboard: Keyboard;
    readonly messages: Messages;
    readonly opener: FileOpener;
    readonly scene: SceneCanvas;
    readonly drawings = new Set<() => void>();
    artVersion = 0;

    /** It is called after each update. */
    onShown: (update: Update) => void = () => undefined;

    private readonly dragLayer: DragLayer;
    private readonly page = new ChildViews(this);
    private focusId: string | undefined;
    private isUpdateDue = false;
    private frame: number | undefined;
    private lastTick: number | undefined;
    private hasStopped = false;

    constructor(
        readonly runtime: Runtime,
        readonly texts: Texts,
        gl: WebGL2RenderingContext,
    ) {
        this.keyboard = new Keyboard(runtime, () => this.focusScreen());
        this.messages = new Messages(texts.close, () => this.focusScreen());
        this.opener = new FileOpener(runtime, texts, this.messages);
        this.dragLayer = new DragLayer(runtime);
        this.scene = new SceneCanvas(
            runtime,
            gl,
            () => this.requestFrame(),
            (cause) => this.stop(texts.noWebGlHeading, cause),
        );
    }

    createView(node: ScreenNode): NodeView {
        return createView(this, node);
    }

    run(command: Command | undefined): void {
        if (command !== undefined) this.runtime.c.qp_web_run(command.kind, command.index, command.value);
    }

    focusScreen(): void {
        // The game must not take the keyboard from a page that embeds it.
        const isEmbedded = window.parent !== window;
        if (this.focusId === undefined || (isEmbedded && !document.hasFocus())) return;
        if (document.querySelector("dialog[open]") === null) this.page.find(this.focusId)?.focus();
    }

    /** The update comes before the next input event, which may be meant for a new page. */
    scheduleUpdate(): void {
        if (!this.isUpdateDue) queueMicrotask(() => this.updateIfDue());
        this.isUpdateDue = true;
    }

    /** Shows the first screen without waiting for a frame, so that it is drawn while the page is painted. */
    showAtOnce(): void {
        this.isUpdateDue = true;
        this.updateIfDue();
        this.scene.draw();
    }

    scheduleFrame(isInMotion: boolean): void {
        this.scene.invalidate(isInMotion);
    }

    noteNewArt(): void {
        this.artVersion++;
        this.scheduleUpdate();
    }

    locateHand(): Anchor {
        return locateNextCard(this.scene.element);
    }

    /** Ends the game with a message. The position has been saved after each action. */
    stop(heading: string, text: string): void {
        if (!this.hasStopped) showFailure(heading, text);
        this.hasStopped = true;
    }

    private updateIfDue(): void {
        if (!this.isUpdateDue || this.hasStopped) return;
        this.isUpdateDue = false;

        const update = this.runtime.json(this.runtime.c.qp_web_update()) as Update;
        const { screen } = update;
        const { backdrop, page, toolbarStart, toolbarEnd } = screen;
        showTheme(screen);
        setChildren(
            elementById("page"),
            this.page.show([...(backdrop ? [backdrop] : []), page, toolbarStart, toolbarEnd]),
        );
        setText(elementById("title"), screen.title ?? "");
        setText(document.head.getElementsByTagName("title")[0], screen.gameTitle ?? "");
        setAttribute(document.body, "data-page", screen.page.id);
        setAttribute(document.body, "data-status", update.status);
        this.focusId = screen.focus;

        // Pictures are drawn last, when the layout that gives their sizes is complete.
        for (const draw of this.drawings) draw();
        this.drawings.clear();
        for (const request of update.requests) this.carryOut(request);
        if (this.runtime.c.qp_web_needs_ticks()) this.requestFrame();
        this.onShown(update);
    }

    private requestFrame(): void {
        this.lastTick ??= performance.now();
        this.frame ??= requestAnimationFrame(() => this.showFrame());
    }

    /** What a tick changes is shown at once, so that it is in the same frame as the board. */
    private showFrame(): void {
        if (this.hasStopped) return;

        const { c } = this.runtime;
        const now = performance.now();
        if (c.qp_web_needs_ticks()) c.qp_web_tick((now - (this.lastTick ?? now)) / 1000);
        this.updateIfDue();
        this.scene.draw();
        this.dragLayer.draw(this.scene.element);

        const goesOn = c.qp_web_needs_ticks() === 1;
        this.frame = undefined;
        this.lastTick = goesOn ? now : undefined;
        if (goesOn) this.requestFrame();
    }

    private carryOut(request: SessionRequest): void {
        switch (request.kind) {
            case "focus":
                return this.focusScreen();
            case "open-popup":
                return this.page.find(request.text)?.element.querySelector("button")?.click();
            case "message":
                return this.messages.show(request.heading, request.text);
            case "choose-file":
                return chooseFiles(true, (files) => void this.opener.open(files));
            case "choose-progress-file":
                return chooseFiles(false, (files) => void this.opener.importProgress(files));
            case "save-file":
                return saveFile(request.heading, request.text);
            case "show-licences":
                return this.messages.show(
                    this.texts.licences,
                    elementById("licences").textContent,
                    "licences",
                );
            case "fullscreen":
                return this.setFullscreen(request.isOn);
        }
    }

    /** A browser refuses full screen unless the user has just asked for it, as when the page starts. */
    private setFullscreen(isOn: boolean): void {
        const noteState = (): void =>
            this.runtime.c.qp_web_note_fullscreen(Boolean(document.fullscreenElement));

        if (!document.fullscreenEnabled) noteState();
        else
            (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(
                noteState,
            );
    }
}
