// The grid of cards in the hand, from which a card is picked or dragged to the board.
import { modifiersOf, preventClickAfterTap } from "../dom";
import type { NodeOf } from "../screen";
import { isShowingTooltip } from "../tooltips";
import { GridView } from "./containers";
import type { NodeContext } from "./node-view";

const dragThreshold = 8;
const heightOnButton = 40;

/** The centre of a card in the board's pixels, and its height there. */
export interface Anchor {
    x: number;
    y: number;
    height: number;
}

function anchorOn(element: Element, board: Element): Anchor {
    const { x, y, width, height } = element.getBoundingClientRect();
    const origin = board.getBoundingClientRect();
    return { x: x + width / 2 - origin.x, y: y + height / 2 - origin.y, height };
}

/** Returns where a card that joins the hand flies to: its last card, or else the hand's button. */
export function locateNextCard(board: Element): Anchor {
    const card = document.querySelector(".is-hand > :last-child .card");
    const fallback =
        document.querySelector(".is-hand") ?? document.querySelector('[data-id="hand_button"]') ?? board;
    return card === null ? { ...anchorOn(fallback, board), height: heightOnButton } : anchorOn(card, board);
}

interface Press {
    start: PointerEvent;
    slot: Element | undefined;
    state: "pressing" | "scrolling" | "dragging";
    /** The hand's scroll position at the start. */
    scrollLeft: number;
    scrollTop: number;
}

export class HandView extends GridView {
    private press: Press | undefined;
    private shownSelection: Element | null = null;

    constructor(context: NodeContext, node: NodeOf<"grid">) {
        super(context, node);
        this.element.setAttribute("role", "group");
        this.element.addEventListener("pointerdown", (event) => this.onPressed(event));
        this.element.addEventListener("pointermove", (event) => this.onMoved(event));
        this.element.addEventListener("pointerup", (event) => this.onReleased(event));
        this.element.addEventListener("pointercancel", (event) => this.onCancelled(event));
        preventClickAfterTap(this.element);

        // The session decides where the keyboard goes.
        this.element.addEventListener("mousedown", (event) => event.preventDefault());
    }

    protected override classes(node: NodeOf<"grid">): (string | false)[] {
        return [...super.classes(node), "is-hand"];
    }

    /** A card that a key or a hint has selected is scrolled into view. */
    protected override update(): void {
        super.update();

        const selected = this.element.querySelector(".selected");
        if (selected !== null && selected !== this.shownSelection && this.press === undefined) {
            this.context.drawings.add(() => this.reveal(selected));
        }
        this.shownSelection = selected;
    }

    /** The element that scrolls the hand. */
    private get view(): Element {
        return this.element.parentElement ?? this.element;
    }

    /** scrollIntoView() would also scroll a page that embeds the game. */
    private reveal(slot: Element): void {
        const inner = slot.getBoundingClientRect();
        const outer = this.view.getBoundingClientRect();

        this.view.scrollBy(
            Math.min(inner.left - outer.left, Math.max(inner.right - outer.right, 0)),
            Math.min(inner.top - outer.top, Math.max(inner.bottom - outer.bottom, 0)),
        );
    }

    private onPressed(event: PointerEvent): void {
        if (event.button !== 0 || this.press !== undefined) return;

        const slot = this.children.views.find((view) => view.element.contains(event.target as Node));
        const { scrollLeft, scrollTop } = this.view;
        this.press = { start: event, slot: slot?.element, state: "pressing", scrollLeft, scrollTop };
        this.element.setPointerCapture(event.pointerId);
        this.context.runtime.c.qp_web_press_card(slot?.node.index ?? -1, modifiersOf(event));
    }

    /**
     * A finger scrolls a hand that overflows for as long as it stays on it, and drags its card once it
     * leaves. The browser's own scrolling would take every drag that starts at a slant.
     */
    private scrolls(event: PointerEvent): boolean {
        const { view } = this;
        const { left, top, right, bottom } = view.getBoundingClientRect();

        if (event.pointerType !== "touch") return false;
        if (view.scrollWidth > view.clientWidth + dragThreshold) return event.y >= top && event.y <= bottom;
        return view.scrollHeight > view.clientHeight + dragThreshold && event.x >= left && event.x <= right;
    }

    private onMoved(event: PointerEvent): void {
        const { press } = this;
        if (press?.start.pointerId !== event.pointerId) return;

        const [dx, dy] = [event.x - press.start.x, event.y - press.start.y];
        if (press.state === "pressing" && Math.hypot(dx, dy) <= dragThreshold) return;
        if (press.state !== "dragging" && this.scrolls(event)) {
            press.state = "scrolling";
            this.view.scrollTo(press.scrollLeft - dx, press.scrollTop - dy);
            return;
        }

        const origin = this.context.scene.element.getBoundingClientRect();
        press.state = "dragging";
        this.context.runtime.c.qp_web_drag_card(
            event.x - origin.x,
            event.y - origin.y,
            event.pointerType === "touch",
        );
    }

    private onReleased(event: PointerEvent): void {
        this.onMoved(event);
        if (this.press?.state === "scrolling" || (this.press?.state === "pressing" && isShowingTooltip()))
            this.onCancelled(event);
        else this.release(event);
    }

    /** The card goes back, and nothing is played or left picked. */
    private onCancelled(event: PointerEvent): void {
        const { c } = this.context.runtime;
        if (this.press?.start.pointerId !== event.pointerId) return;

        if (this.press.state === "dragging") c.qp_web_drag_card(-innerWidth, -innerHeight, false);
        else c.qp_web_press_card(-1, 0);
        this.release(event);
    }

    private release(event: PointerEvent): void {
        if (this.press?.start.pointerId !== event.pointerId) return;

        const { x, y, height } = anchorOn(
            this.press.slot?.querySelector(".card") ?? this.element,
            this.context.scene.element,
        );
        this.press = undefined;
        this.context.runtime.c.qp_web_release_card(x, y, height);
    }
}
