// Shows an element's tooltip after a long press, since a finger cannot hover.
import { create } from "./dom";

const longPressMilliseconds = 450;
const maxMovement = 10;
const margin = 8;

let bubble: HTMLElement | undefined;

/** A press that has shown a tooltip must do nothing else. */
export function isShowingTooltip(): boolean {
    return bubble !== undefined;
}

function showBubble(target: HTMLElement): HTMLElement {
    // A button's tooltip ends with its key in brackets, which is of no use here.
    const isCommand = target.closest(".play-bar > button, .corner, .result") !== null;
    const element = create(
        "div",
        "tooltip",
        isCommand ? target.title.replace(/\s*[(（][^(（]*$/, "") : target.title,
    );
    const around = target.getBoundingClientRect();

    element.setAttribute("role", "tooltip");
    (target.closest("dialog") ?? document.body).append(element);

    const { width, height } = element.getBoundingClientRect();
    const left = Math.min(around.left + (around.width - width) / 2, innerWidth - width - margin);
    const above = around.top - height - margin;
    element.style.left = `${Math.max(left, margin)}px`;
    element.style.top = `${above >= margin ? above : Math.max(Math.min(around.bottom + margin, innerHeight - height), 0)}px`;
    return element;
}

export function showTooltipsOnLongPress(): void {
    let press: PointerEvent | undefined;
    let timer: number | undefined;
    const cancel = (): void => {
        clearTimeout(timer);
        bubble?.remove();
        bubble = undefined;
    };

    addEventListener(
        "pointerdown",
        (event) => {
            const target =
                event.target instanceof Element ? event.target.closest<HTMLElement>("[title]") : null;
            cancel();
            press = event;
            if (event.pointerType === "touch" && target !== null) {
                timer = window.setTimeout(() => (bubble = showBubble(target)), longPressMilliseconds);
            }
        },
        { capture: true },
    );
    addEventListener(
        "pointermove",
        (event) => {
            if (
                press?.pointerId === event.pointerId &&
                Math.hypot(event.x - press.x, event.y - press.y) > maxMovement
            )
                cancel();
        },
        { capture: true },
    );

    // The bubble stays until the next touch, so that it can be read with the finger lifted. On a busy
    // page the timer may have run before the end of a short tap is handled.
    const onLifted = (event: PointerEvent): void => {
        if (event.timeStamp - (press?.timeStamp ?? 0) < longPressMilliseconds) cancel();
        else clearTimeout(timer);
    };
    addEventListener("pointerup", onLifted, { capture: true });
    addEventListener("pointercancel", onLifted, { capture: true });
    addEventListener("keydown", cancel, { capture: true });
    addEventListener("resize", cancel);
    addEventListener(
        "click",
        (event) => {
            // A skill that cannot be picked has no other use for a tap.
            const skill =
                event.target instanceof Element
                    ? event.target.closest<HTMLElement>(".touch .skills [aria-disabled][title]")
                    : null;

            if (bubble !== undefined) event.stopPropagation();
            else if (skill !== null) bubble = showBubble(skill);
        },
        { capture: true },
    );
    addEventListener("contextmenu", (event) => {
        if (press?.pointerType === "touch") event.preventDefault();
    });
}
