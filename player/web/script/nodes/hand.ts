// The grid of cards in the hand, from which a card is picked or dragged to the board.
import { modifiersOf } from "../dom";
import type { NodeOf } from "../screen";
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
    isDragging: boolean;
}

export class HandView extends GridView {
    private press: Press | undefined;

    constructor(context: NodeContext, node: NodeOf<"grid">) {
        super(context, node);
        this.element.setAttribute("role", "group");
        this.element.addEventListener("pointerdown", (event) => this.onPressed(event));
        this.element.addEventListener("pointermove", (event) => this.onMoved(event));
        this.element.addEventListener("pointerup", (event) => this.onReleased(event));
        this.element.addEventListener("pointercancel", (event) => this.onCancelled(event));

        // The session decides where the keyboard goes.
        this.element.addEventListener("mousedown", (event) => event.preventDefault());
    }

    protected override classes(node: NodeOf<"grid">): (string | false)[] {
        return [...super.classes(node), "is-hand"];
    }

    /** A finger scrolls the hand along the direction in which it overflows, and otherwise drags. */
    protected override update(): void {
        super.update();
        this.context.drawings.add(() => {
            const view = this.element.parentElement ?? this.element;
            const overflowsAcross = view.scrollWidth > view.clientWidth + dragThreshold;
            const overflowsDown = view.scrollHeight > view.clientHeight + dragThreshold;
            this.element.style.touchAction = overflowsAcross ? "pan-x" : overflowsDown ? "pan-y" : "none";
        });
    }

    private onPressed(event: PointerEvent): void {
        if (event.button !== 0 || this.press !== undefined) return;

        const slot = this.children.views.find((view) => view.element.contains(event.target as Node));
        this.press = { start: event, slot: slot?.element, isDragging: false };
        this.element.setPointerCapture(event.pointerId);
        this.context.runtime.c.qp_web_press_card(slot?.node.index ?? -1, modifiersOf(event));
    }

    private onMoved(event: PointerEvent): void {
        const { press } = this;
        if (press?.start.pointerId !== event.pointerId) return;

        const origin = this.context.scene.element.getBoundingClientRect();
        press.isDragging ||= Math.hypot(event.x - press.start.x, event.y - press.start.y) > dragThreshold;
        if (press.isDragging) {
            this.context.runtime.c.qp_web_drag_card(
                event.x - origin.x,
                event.y - origin.y,
                event.pointerType === "touch",
            );
        }
    }

    private onReleased(event: PointerEvent): void {
        this.onMoved(event);
        this.release(event);
    }

    /** The browser has begun to scroll. The card goes back, and nothing is played. */
    private onCancelled(event: PointerEvent): void {
        const { c } = this.context.runtime;
        if (this.press?.start.pointerId !== event.pointerId) return;

        if (this.press.isDragging) c.qp_web_drag_card(-innerWidth, -innerHeight, false);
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
