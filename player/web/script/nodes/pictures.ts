// The nodes that are drawn: meters, cards and pictures.
import { create, cssColour, cssLength, setAttribute, setVariables } from "../dom";
import { loadImage } from "../images";
import { paintCanvas } from "../pixels";
import type { NodeOf } from "../screen";
import { NodeView, type NodeContext } from "./node-view";

type PictureNode = NodeOf<"picture">;

export class MeterView extends NodeView<NodeOf<"meter">> {
    constructor(context: NodeContext, node: NodeOf<"meter">) {
        super(context, node, create("div"));
        this.element.setAttribute("role", "meter");
    }

    protected override update(): void {
        const { share, laggingShare, colour } = this.node;

        setVariables(this.element, { share, "lagging-share": laggingShare, colour: cssColour(colour) });
        setAttribute(this.element, "aria-valuenow", Math.round(100 * share));
    }
}

/** A canvas that shows a node at the size that the style sheets give it. */
class NodeCanvas {
    readonly element = create("canvas");
    private painted = "";

    constructor(private readonly context: NodeContext) {
        new ResizeObserver(() => {
            if (this.element.isConnected) context.scheduleUpdate();
        }).observe(this.element);
    }

    /** Paints at the end of the update, if the look or the size has changed. */
    show(node: NodeOf<"card"> | PictureNode): void {
        const { runtime, drawings } = this.context;

        drawings.add(() => {
            const { clientWidth, clientHeight } = this.element;
            const key = [
                clientWidth,
                clientHeight,
                devicePixelRatio,
                this.context.artVersion,
                node.drawing,
            ].join(" ");
            if (key === this.painted || clientWidth === 0 || clientHeight === 0) return;

            this.painted = key;
            paintCanvas(runtime, this.element, clientWidth, clientHeight, (width, height, scale) =>
                runtime.c.qp_web_draw_node(node.address, width, height, scale),
            );
        });
    }
}

export class CardView extends NodeView<NodeOf<"card">> {
    private readonly canvas: NodeCanvas;

    constructor(context: NodeContext, node: NodeOf<"card">) {
        const canvas = new NodeCanvas(context);
        super(context, node, create("div", "", canvas.element));
        this.canvas = canvas;
        this.element.setAttribute("role", "img");
    }

    protected override update(): void {
        const { height, aspect } = this.node;

        setVariables(this.element, { height: cssLength(height), aspect });
        this.canvas.show(this.node);
    }
}

abstract class PictureView extends NodeView<PictureNode> {
    constructor(context: NodeContext, node: PictureNode) {
        super(context, node, create("div"));
    }

    protected override classes(node: PictureNode): string[] {
        return [`of-${node.source}`, node.width > 0 ? "has-size" : "has-no-size"];
    }

    protected override update(): void {
        const { width, height, aspect } = this.node;
        setVariables(this.element, {
            width: cssLength(width),
            height: cssLength(height),
            aspect: aspect || width / height || 1,
        });
    }
}

export class IconView extends PictureView {
    protected override classes(node: PictureNode): string[] {
        return [...super.classes(node), "icon"];
    }

    protected override update(): void {
        super.update();
        setAttribute(this.element, "data-icon", this.node.icon);
    }
}

export class DrawnPictureView extends PictureView {
    private readonly canvas = new NodeCanvas(this.context);

    constructor(context: NodeContext, node: PictureNode) {
        super(context, node);
        this.element.append(this.canvas.element);
    }

    protected override update(): void {
        super.update();
        this.canvas.show(this.node);
    }
}

/** A cover or a backdrop. Without an image, a cover shows the first level, and a backdrop is blank. */
export class CoverView extends PictureView {
    private readonly frame = create("div", "frame");
    private readonly canvas = new NodeCanvas(this.context);
    private shownDrawing: string | undefined;

    constructor(context: NodeContext, node: PictureNode) {
        super(context, node);
        this.element.append(this.frame);
    }

    protected override update(): void {
        super.update();
        if (this.node.drawing !== this.shownDrawing) void this.load(this.node);
        this.canvas.show(this.node);
    }

    private async load({ address, drawing, source }: PictureNode): Promise<void> {
        const { runtime } = this.context;
        const url = runtime.optionalText(runtime.c.qp_web_cover_url(address));

        this.shownDrawing = drawing;
        this.frame.replaceChildren();

        const image = url === undefined ? undefined : await loadImage(url);
        if (this.shownDrawing !== drawing) return;
        if (image !== undefined) this.frame.append(image);
        else if (source === "cover") this.frame.append(this.canvas.element);
    }
}

/** A level at its start, drawn as it is in play. */
export class PreviewView extends PictureView {
    constructor(context: NodeContext, node: PictureNode) {
        super(context, node);

        const frame = create("div", "frame");
        this.element.append(frame);
        context.scene.showIn(frame, ({ width, height }, { pixelRatio, isAmbient }) =>
            context.runtime.c.qp_web_draw_preview(this.node.address, width, height, pixelRatio, isAmbient),
        );
    }

    protected override update(): void {
        super.update();
        this.context.scene.invalidate(false);
    }
}
