// Tells fingers from a mouse and keys.
import type { Runtime } from "./runtime";

/** The wording and the sizes follow whichever kind of input was used last. */
export function followInputKind(runtime: Runtime): void {
    const note = (isTouch: boolean): void => {
        if (document.body.classList.contains("touch") === isTouch) return;
        document.body.classList.toggle("touch", isTouch);
        runtime.c.qp_web_note_touch_screen(isTouch);
    };

    // The change moves the buttons, so for a press on one it waits for the click.
    let isButtonTouched: boolean | undefined;
    const onPressed = ({ target, pointerType }: PointerEvent): void => {
        const isOnButton = target instanceof Element && target.closest("button") !== null;

        isButtonTouched = isOnButton ? pointerType === "touch" : undefined;
        if (!isOnButton) note(pointerType === "touch");
    };
    const onClicked = (): void => {
        if (isButtonTouched !== undefined) note(isButtonTouched);
        isButtonTouched = undefined;
    };

    note(matchMedia("(pointer: coarse)").matches);
    addEventListener("pointerdown", onPressed, { capture: true });
    addEventListener("click", onClicked);
    addEventListener("keydown", () => note(false), { capture: true });
}
