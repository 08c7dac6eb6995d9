// Recognises the second half of a double click or tap on a button that the first half has removed.
// It would otherwise act on the board or the button that has come in that one's place.

const maxMilliseconds = 500;
const maxDistance = 24;

let lastClick: { event: MouseEvent; button: Element } | undefined;
let repeated: PointerEvent | undefined;

export function watchForDoublePresses(): void {
    const noteClick = (event: MouseEvent): void => {
        const button = event.target instanceof Element ? event.target.closest("button") : null;

        // A click that comes from the keyboard has a `detail` of 0.
        if (repeated !== undefined && event.detail > 0) event.stopPropagation();
        else lastClick = button === null ? undefined : { event, button };
    };
    const notePress = (press: PointerEvent): void => {
        const isRepeat =
            lastClick?.button.getClientRects().length === 0 &&
            press.timeStamp - lastClick.event.timeStamp < maxMilliseconds &&
            Math.hypot(press.x - lastClick.event.x, press.y - lastClick.event.y) < maxDistance;
        repeated = isRepeat ? press : undefined;
        lastClick = undefined;
    };

    addEventListener("click", noteClick, { capture: true });
    addEventListener("pointerdown", notePress, { capture: true });
}

export function isSecondPress(event: PointerEvent): boolean {
    return event === repeated;
}
