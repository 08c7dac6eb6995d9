// The board node: the scene with the camera's buttons. It passes on the pointer and the fingers.
import { create, createIcon, modifiersOf, preventClickAfterTap, setAttribute } from "../dom";
import { isSecondPress } from "../double-press";
import type { NodeOf } from "../screen";
import { keepFocusOnClick } from "./controls";
import { NodeView, type NodeContext } from "./node-view";

/** The events for each QpTouchPhase, in its order. */
const touchEvents = ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const;

/** The bit of each QpButton in a PointerEvent's `buttons`, in its order. */
const buttonBits = [1, 4, 2];

/** How far the wheel's delta goes in one notch, for each of its units: pixels, lines and pages. */
const deltaPerNotch = [100, 3, 1];

/** A pinch on a touchpad comes as a wheel event with Ctrl and a small delta. */
const pinchDeltaPerNotch = 15;

export class BoardView extends NodeView<NodeOf<"board">> {
    private readonly surface = create("div", "surface");
    private heldButtons = 0;

    constructor(context: NodeContext, node: NodeOf<"board">) {
        super(context, node, create("div"));

        const { c } = context.runtime;
        const { texts } = context;
        const topDown = this.createButton("qipan-top-down-symbolic", texts.topDown, () =>
            c.qp_web_toggle_top_down(),
        );
        const fit = this.createButton("qipan-fit-symbolic", texts.fit, () => c.qp_web_fit_camera());
        const buttons = [
            this.createButton("qipan-turn-symbolic", texts.turn, () => c.qp_web_turn_camera()),
            topDown,
            fit,
        ];

        this.element.tabIndex = 0;
        this.element.setAttribute("role", "application");
        this.element.append(
            this.surface,
            create("p", "context-lost-note", texts.contextLost),
            create("div", "camera-buttons", ...buttons),
        );
        this.element.addEventListener("blur", () => c.qp_web_focus_left());
        this.listenToPointer();
        context.scene.showIn(this.surface, ({ width, height }, { pixelRatio, isInMotion, isAmbient }) => {
            c.qp_web_resize_board(width, height);
            setAttribute(topDown, "aria-pressed", c.qp_web_is_top_down() === 1);
            fit.classList.toggle("is-needed", c.qp_web_is_fitted() === 0);
            return c.qp_web_draw_board(pixelRatio, isInMotion, isAmbient);
        });
    }

    protected override classes(node: NodeOf<"board">): string[] {
        return node.hasCameraButtons ? [] : ["has-no-camera-buttons"];
    }

    protected override update(): void {
        setAttribute(this.element, "aria-label", this.context.texts.board);
    }

    private createButton(icon: string, name: string, run: () => void): HTMLElement {
        const button = create("button", "icon-button", createIcon(icon));

        button.title = name;
        button.tabIndex = -1;
        button.addEventListener("click", run);
        keepFocusOnClick(button);
        return button;
    }

    private listenToPointer(): void {
        const { surface } = this;
        const { c } = this.context.runtime;

        touchEvents.forEach((type, phase) => {
            surface.addEventListener(type, (event) => {
                if (isSecondPress(event)) return;

                const { x, y, width, height } = surface.getBoundingClientRect();

                // Input may come between a change of layout and the next frame.
                c.qp_web_resize_board(width, height);
                if (type === "pointerdown") {
                    surface.setPointerCapture(event.pointerId);
                    this.focus();
                }
                if (event.pointerType === "touch")
                    c.qp_web_touch(phase, event.pointerId, event.x - x, event.y - y);
                else this.onMouse(event, event.x - x, event.y - y);
            });
        });
        surface.addEventListener("pointerleave", (event) => {
            if (event.pointerType !== "touch") c.qp_web_pointer_left();
        });
        surface.addEventListener("contextmenu", (event) => event.preventDefault());
        surface.addEventListener("mousedown", (event) => event.preventDefault()); // The middle button would scroll.
        preventClickAfterTap(surface);
        surface.addEventListener(
            "wheel",
            (event) => {
                const isPinch = event.ctrlKey && Math.abs(event.deltaY) < deltaPerNotch[0] / 2;
                event.preventDefault();
                c.qp_web_scroll(
                    event.deltaY / (isPinch ? pinchDeltaPerNotch : deltaPerNotch[event.deltaMode]),
                );
            },
            { passive: false },
        );
    }

    /** A second button that goes down or up comes as a move, so the buttons are compared each time. */
    private onMouse(event: PointerEvent, x: number, y: number): void {
        const { c } = this.context.runtime;
        const isOurs = this.heldButtons !== 0 || event.type === "pointerdown";
        const held = isOurs ? event.buttons : 0;
        const changed = held ^ this.heldButtons;

        this.heldButtons = held;
        if (event.type !== "pointercancel") c.qp_web_pointer_moved(x, y);
        buttonBits.forEach((bit, button) => {
            if ((changed & held & bit) !== 0) c.qp_web_button_pressed(button, x, y, modifiersOf(event));
            else if ((changed & bit) !== 0) c.qp_web_button_released(button);
        });
    }
}
