// The nodes that only arrange their children. style/layout.css does the arranging.
import { create, cssLength, setAttribute, setVariables } from "../dom";
import { markOverflow, watchOverflow } from "../overflow";
import type { NodeOf, ScreenNode } from "../screen";
import { NodeView, type NodeContext } from "./node-view";

export class BoxView extends NodeView<NodeOf<"box">> {
    constructor(context: NodeContext, node: NodeOf<"box">) {
        super(context, node, create("div"));
    }

    protected override classes(node: NodeOf<"box">): (string | false)[] {
        return [node.isColumn ? "column" : "row", node.isEven && "even", node.wraps && "wraps"];
    }

    protected override update(): void {
        setAttribute(this.element, "tabindex", this.node.takesFocus ? -1 : undefined);
        setAttribute(this.element, "data-heading", this.node.text);
        super.update();
    }
}

export class OverlayView extends NodeView<NodeOf<"overlay">> {
    constructor(context: NodeContext, node: NodeOf<"overlay">) {
        super(context, node, create("div"));
    }
}

function firstText(node: ScreenNode): string | undefined {
    return node.text ?? node.children.map(firstText).find((text) => text !== undefined);
}

export class ScrollView extends NodeView<NodeOf<"scroll">> {
    private shownText: string | undefined;

    constructor(context: NodeContext, node: NodeOf<"scroll">) {
        super(context, node, create("div"));
        watchOverflow(this.element);
    }

    protected override classes(node: NodeOf<"scroll">): (string | false)[] {
        return [node.maxHeight > 0 && "fits-child", node.isSideways && "is-sideways"];
    }

    /** Contents that begin with another text, such as another unit's name, are shown from their start. */
    protected override update(): void {
        const text = this.node.children.some((child) => child.kind === "grid")
            ? undefined
            : firstText(this.node);

        super.update();
        setVariables(this.element, { "max-height": cssLength(this.node.maxHeight) });
        if (text !== this.shownText) this.context.drawings.add(() => this.element.scrollTo(0, 0));
        this.context.drawings.add(() => markOverflow(this.element));
        this.shownText = text;
    }
}

export class GridView extends NodeView<NodeOf<"grid">> {
    constructor(context: NodeContext, node: NodeOf<"grid">) {
        super(context, node, create("div"));
    }

    protected override classes(node: NodeOf<"grid">): (string | false)[] {
        return [node.maxColumns > 0 ? "flows" : "placed"];
    }

    protected override update(): void {
        super.update();
        for (const { element, node } of this.children.views) {
            const { column, row, columnSpan } = node.placement;
            setVariables(element, { column: column + 1, row: row + 1, "column-span": columnSpan });
        }
    }
}
