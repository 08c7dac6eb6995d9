// Shows a node as an element. An element is reused while its node keeps its id, so that focus and
// scrolling survive an update.
import { setAttribute, setChildren, setVariables } from "../dom";
import type { Runtime } from "../runtime";
import type { SceneCanvas } from "../scene-canvas";
import type { Command, ScreenNode, Texts } from "../screen";

/** What the views need from the player. */
export interface NodeContext {
    readonly runtime: Runtime;
    readonly texts: Texts;
    readonly scene: SceneCanvas;
    /** Functions to call at the end of this update, when the layout is known. */
    readonly drawings: Set<() => void>;
    /** It rises whenever an image has been decoded. */
    readonly artVersion: number;
    createView(node: ScreenNode): NodeView;
    run(command: Command | undefined): void;
    focusScreen(): void;
    scheduleUpdate(): void;
}

/** Nodes with the same key can be shown by the same view. */
function keyOf(node: ScreenNode): string {
    const variant = node.kind === "picture" ? node.source : node.kind === "number" && node.isSlider;
    return [node.kind, variant, node.index, node.id].join(" ");
}

/** The views of a list of sibling nodes. */
export class ChildViews {
    views: NodeView[] = [];

    constructor(private readonly context: NodeContext) {}

    /** Returns the elements, for the caller to put in the document. */
    show(nodes: readonly ScreenNode[]): HTMLElement[] {
        const unused = new Map(this.views.map((view) => [keyOf(view.node), view]));

        this.views = nodes.map((node) => {
            const view = unused.get(keyOf(node)) ?? this.context.createView(node);
            unused.delete(keyOf(node));
            view.show(node);
            return view;
        });
        return this.views.map((view) => view.element);
    }

    /** Returns the first view with an id, searching depth first. */
    find(id: string): NodeView | undefined {
        for (const view of this.views) {
            const found = view.node.id === id ? view : view.children.find(id);
            if (found !== undefined) return found;
        }
        return undefined;
    }
}

export abstract class NodeView<Node extends ScreenNode = ScreenNode> {
    readonly children: ChildViews;

    constructor(
        protected readonly context: NodeContext,
        public node: Node,
        readonly element: HTMLElement,
    ) {
        this.children = new ChildViews(context);
    }

    show(node: Node): void {
        const { element } = this;
        const { across, down, growsAcross, growsDown, sizesParent, indent } = node.placement;
        const classes = [
            node.kind === "meter" ? "meter-bar" : node.kind,
            ...this.classes(node),
            node.style,
            across !== "fill" && `across-${across}`,
            down !== "fill" && `down-${down}`,
            growsAcross && "grows-across",
            growsDown && "grows-down",
            sizesParent && "sizes-parent",
            node.ignoresPointer && "ignores-pointer",
            node.passesPointer && "passes-pointer",
            indent > 0 && "indented",
        ];

        this.node = node;
        setAttribute(element, "class", classes.filter(Boolean).join(" "));
        setAttribute(element, "data-id", node.id);
        setAttribute(element, "data-index", node.index);
        setAttribute(element, "title", node.tooltip);
        setAttribute(element, "aria-label", node.accessibleName);
        element.style.opacity = node.fade > 0 ? String(1 - node.fade) : "";
        if (indent > 0) setVariables(element, { indent });
        this.update();
    }

    focus(): void {
        this.element.focus({ preventScroll: true });
    }

    /** Returns the classes that this kind of node adds. */
    protected classes(_node: Node): (string | false)[] {
        return [];
    }

    /** Shows what is particular to this kind of node. By default, that is its children. */
    protected update(): void {
        setChildren(this.element, this.children.show(this.node.children));
    }
}
