// The list node. Only the rows near the view exist, so a long list opens at once.
import { create, setAttribute, setChildren, setVariables } from "../dom";
import { scrollByDragging, watchOverflow } from "../overflow";
import type { NodeOf, ScreenNode } from "../screen";
import { NodeView, type NodeContext } from "./node-view";

const spareRows = 1; // before and after the view

interface Row {
    button: HTMLElement;
    view: NodeView;
}

export class ListView extends NodeView<NodeOf<"list">> {
    private readonly track = create("div", "list-track");
    private readonly rows = new Map<number, Row>();
    private shownAddress = 0;
    private shownArt = 0;
    private shownSelection = -1;

    constructor(context: NodeContext, node: NodeOf<"list">) {
        super(context, node, create("div"));
        this.element.append(this.track);
        watchOverflow(this.element);
        scrollByDragging(this.element);
        this.element.addEventListener("scroll", () => context.scheduleUpdate());
        this.element.addEventListener("keydown", (event) => this.onKeyDown(event));
        new ResizeObserver(() => context.scheduleUpdate()).observe(this.element);
    }

    /** Lengths and positions are measured along the list. The style sheets choose this one. */
    private get rowLength(): number {
        return this.track[this.node.isSideways ? "offsetWidth" : "offsetHeight"] / this.node.count || 1;
    }

    private get viewLength(): number {
        return this.element[this.node.isSideways ? "clientWidth" : "clientHeight"];
    }

    private get position(): number {
        return this.element[this.node.isSideways ? "scrollLeft" : "scrollTop"];
    }

    private set position(pixels: number) {
        this.element[this.node.isSideways ? "scrollLeft" : "scrollTop"] = pixels;
    }

    protected override classes(node: NodeOf<"list">): string[] {
        return node.isSideways ? ["is-sideways"] : [];
    }

    override focus(): void {
        this.focusRow(this.node.selected);
    }

    protected override update(): void {
        const isNew = this.node.address !== this.shownAddress;
        const isStale = isNew || this.context.artVersion !== this.shownArt;

        // A list that is only laid out anew, for another size of window, keeps the user's place.
        const kept = this.node.selected === this.shownSelection ? this.focusedIndex : undefined;

        this.shownAddress = this.node.address;
        this.shownArt = this.context.artVersion;
        this.shownSelection = this.node.selected;
        setVariables(this.track, { count: this.node.count });
        this.context.drawings.add(() => {
            if (isNew)
                this.position = ((kept ?? this.node.selected) + 0.5) * this.rowLength - this.viewLength / 2;
            this.showRows(isStale);
        });
    }

    private get focusedIndex(): number | undefined {
        return [...this.rows].find(([, row]) => row.button === document.activeElement)?.[0];
    }

    private showRows(isStale: boolean): void {
        const { rowLength, position, viewLength } = this;
        const first = Math.max(Math.floor(position / rowLength) - spareRows, 0);
        const end = Math.min(Math.ceil((position + viewLength) / rowLength) + spareRows, this.node.count);

        const { focusedIndex } = this;

        for (const index of this.rows.keys()) {
            if (index >= first && index < end) continue;
            if (index !== focusedIndex) this.rows.delete(index);
            else if (isStale) this.showRow(index);
        }
        for (let index = first; index < end; index++)
            if (isStale || !this.rows.has(index)) this.showRow(index);
        setChildren(
            this.track,
            [...this.rows].sort(([a], [b]) => a - b).map(([, row]) => row.button),
        );
    }

    private showRow(index: number): void {
        const { runtime } = this.context;
        const node = runtime.json(
            runtime.withCopy(this.node.id ?? "", (id) => runtime.c.qp_web_row(id, index)),
        ) as ScreenNode | null;
        if (node === null) return;

        const row = this.rows.get(index) ?? this.createRow(index, node);
        this.rows.set(index, row);
        row.view.show(node);
        setAttribute(row.button, "aria-disabled", node.isDisabled || undefined);
        setAttribute(row.button, "aria-current", index === this.node.selected || undefined);
    }

    private createRow(index: number, node: ScreenNode): Row {
        const view = this.context.createView(node);
        const button = create("button", "list-row", view.element);

        button.dataset.index = String(index);
        setVariables(button, { index });
        button.addEventListener("click", () =>
            this.context.run(this.node.command && { ...this.node.command, index }),
        );
        return { button, view };
    }

    private focusRow(index: number): void {
        const { rowLength } = this;

        this.position = Math.max(
            Math.min(this.position, index * rowLength),
            (index + 1) * rowLength - this.viewLength,
        );
        this.showRows(false);
        this.rows.get(index)?.button.focus({ preventScroll: true });
        this.context.scheduleUpdate(); // It draws the pictures of any new rows.
    }

    private onKeyDown(event: KeyboardEvent): void {
        const { count } = this.node;
        const page = Math.max(Math.floor(this.viewLength / this.rowLength), 1);
        const steps: Partial<Record<string, number>> = {
            ArrowUp: -1,
            ArrowDown: 1,
            ArrowLeft: -1,
            ArrowRight: 1,
            PageUp: -page,
            PageDown: page,
            Home: -count,
            End: count,
        };
        const step = steps[event.key];
        const current = this.focusedIndex;
        if (step === undefined || current === undefined) return;

        event.preventDefault();
        this.focusRow(Math.min(Math.max(current + step, 0), count - 1));
    }
}
