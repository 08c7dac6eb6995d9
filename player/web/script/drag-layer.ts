// Shows the cards that move over the page: the one that is dragged, and those that fly to the hand.
import { create, elementById, setChildren } from "./dom";
import { paintCanvas } from "./pixels";
import type { Runtime } from "./runtime";
import type { FloatingFace } from "./screen";

/** A face is drawn once at this height, and then scaled, so that its layout holds still in flight. */
const drawnHeight = 200;

export class DragLayer {
    private readonly element = elementById("drag-layer");
    private shown: { drawing: string; canvas: HTMLCanvasElement }[] = [];

    constructor(private readonly runtime: Runtime) {}

    draw(board: Element): void {
        const faces = this.runtime.json(this.runtime.c.qp_web_floating_faces()) as FloatingFace[];
        if (faces.length === 0 && this.shown.length === 0) return;

        const origin = board.getBoundingClientRect();
        this.shown = faces.map((face, i) => {
            const old = this.shown.at(i);
            const canvas = old?.drawing === face.drawing ? old.canvas : this.paint(face);
            canvas.style.transform = `translate(${origin.x + face.x}px, ${origin.y + face.y}px) translate(-50%, -50%) scale(${face.height / drawnHeight})`;
            return { drawing: face.drawing, canvas };
        });
        setChildren(
            this.element,
            this.shown.map(({ canvas }) => canvas),
        );
    }

    private paint(face: FloatingFace): HTMLCanvasElement {
        const canvas = create("canvas");

        canvas.style.height = `${drawnHeight}px`;
        paintCanvas(this.runtime, canvas, drawnHeight * face.aspect, drawnHeight, (width, height, scale) =>
            this.runtime.c.qp_web_draw_face(face.address, width, height, scale),
        );
        return canvas;
    }
}
