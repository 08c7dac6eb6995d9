// The one WebGL canvas. It moves into whichever node shows a scene: the board, or a preview.
import { elementById } from "./dom";
import type { Runtime } from "./runtime";
import type { Address } from "./screen";

/** After this long without motion, a draft is replaced by a multisampled frame. */
const settleMilliseconds = 160;

/** Beyond this, more pixels cost a phone's battery and cannot be seen. */
const maxPixelRatio = 3;

const canvasId = "scene";

export interface DrawRequest {
    pixelRatio: number;
    /** More frames follow at once. */
    isInMotion: boolean;
    /** Ambient motion asked for the frame. */
    isAmbient: boolean;
}

/** What a node draws with. It returns the address of an error message, or 0. */
export type DrawScene = (size: DOMRectReadOnly, request: DrawRequest) => Address;

/** Returns null if the browser has no WebGL 2. The renderer does its own multisampling. */
export function createWebGlContext(): WebGL2RenderingContext | null {
    const canvas = elementById(canvasId) as HTMLCanvasElement;
    return canvas.getContext("webgl2", { antialias: false, depth: false });
}

export class SceneCanvas {
    readonly element: HTMLCanvasElement;
    private drawScene: DrawScene | undefined;
    private drawnSize: DOMRect | undefined;
    private isDirty = false;
    private isInMotion = true; // A draft makes the first frame quicker.
    private isAmbient = false;
    private settleTimer: number | undefined;
    private ambientTimer: number | undefined;

    constructor(
        private readonly runtime: Runtime,
        private readonly gl: WebGL2RenderingContext,
        private readonly requestFrame: () => void,
        private readonly onFailure: (cause: string) => void,
    ) {
        this.element = gl.canvas as HTMLCanvasElement;
        this.enableExtensions();
        runtime.withCopy(`#${canvasId}`, (selector) => runtime.c.qp_web_open_canvas(selector));
        addEventListener("focus", () => this.scheduleAmbientFrame());
        addEventListener("blur", () => clearTimeout(this.ambientTimer));
        addEventListener("resize", () => this.invalidate(true)); // Zooming changes the pixel ratio.
        this.element.addEventListener("webglcontextlost", (event) => {
            event.preventDefault(); // This asks the browser to restore it.
            runtime.c.qp_web_drop_renderer();
            document.body.classList.add("context-lost");
        });
        this.element.addEventListener("webglcontextrestored", () => {
            document.body.classList.remove("context-lost");
            this.enableExtensions();
            this.invalidate(false);
        });
        new ResizeObserver(() => {
            // This runs after the frame's callback, and the old picture would be shown stretched.
            const { width, height } = this.element.getBoundingClientRect();
            if (width === this.drawnSize?.width && height === this.drawnSize.height) return;
            this.invalidate(true);
            this.draw();
        }).observe(this.element);
    }

    private enableExtensions(): void {
        this.gl.getExtension("WEBGL_debug_renderer_info");
    }

    showIn(parent: HTMLElement, drawScene: DrawScene): void {
        parent.prepend(this.element);
        this.drawScene = drawScene;
        this.invalidate(true);
    }

    invalidate(isInMotion: boolean): void {
        this.isDirty = true;
        this.isInMotion ||= isInMotion;
        this.requestFrame();
    }

    /** Draws a frame if anything has changed. */
    draw(): void {
        if (!this.isDirty || this.drawScene === undefined || this.gl.isContextLost()) return;

        const size = this.element.getBoundingClientRect();
        const pixelRatio = Math.min(devicePixelRatio, maxPixelRatio);
        if (size.width < 1 || size.height < 1) return;

        // The C code rounds in single precision, and must come to the same size.
        const [width, height] = [size.width, size.height].map((length) =>
            Math.round(Math.fround(Math.fround(length) * Math.fround(pixelRatio))),
        );
        if (this.element.width !== width) this.element.width = width;
        if (this.element.height !== height) this.element.height = height;

        this.drawnSize = size;

        const request = { pixelRatio, isInMotion: this.isInMotion, isAmbient: this.isAmbient };
        this.isDirty = this.isInMotion = this.isAmbient = false;
        const failure = this.runtime.optionalText(this.drawScene(size, request));
        if (failure !== undefined && !this.gl.isContextLost()) this.onFailure(failure);

        clearTimeout(this.settleTimer);
        if (this.runtime.c.qp_web_drew_draft()) {
            this.settleTimer = window.setTimeout(() => this.invalidate(false), settleMilliseconds);
        } else {
            this.scheduleAmbientFrame();
        }
    }

    /** Ambient motion stops while the page is in the background. */
    private scheduleAmbientFrame(): void {
        const delay = this.runtime.c.qp_web_ambient_delay();

        clearTimeout(this.ambientTimer);
        if (delay < 0 || !document.hasFocus()) return;
        this.ambientTimer = window.setTimeout(() => {
            this.isAmbient = true;
            this.invalidate(false);
        }, delay);
    }
}
