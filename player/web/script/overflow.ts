// Shows where a scrolling element has more, since phones hide their scroll bars.

/** Less than this many pixels out of view is only padding or rounding. */
const tolerance = 6;

/** Sets `data-more` to the direction in which contents are out of view. The style sheets mark that edge. */
export function markOverflow(element: HTMLElement): void {
    const below = element.scrollHeight - element.clientHeight - element.scrollTop;
    const after = element.scrollWidth - element.clientWidth - element.scrollLeft;

    if (after > tolerance) element.dataset.more = "right";
    else if (below > tolerance) element.dataset.more = "below";
    else delete element.dataset.more;
}

/** Keeps the mark up to date, and lets a plain wheel scroll an element that scrolls only sideways. */
export function watchOverflow(element: HTMLElement): void {
    element.addEventListener("scroll", () => markOverflow(element));
    new ResizeObserver(() => markOverflow(element)).observe(element);
    element.addEventListener(
        "wheel",
        (event) => {
            if (getComputedStyle(element).overflowY !== "hidden" || event.deltaX !== 0 || event.ctrlKey)
                return;
            event.preventDefault();
            element.scrollBy(event.deltaY, 0);
        },
        { passive: false },
    );
}

/** Lets a mouse drag an element sideways. The click that ends a drag is dropped. */
export function scrollByDragging(element: HTMLElement): void {
    let start = { x: 0, scrollLeft: 0 };
    let hasDragged = false;

    element.addEventListener("pointerdown", (event) => {
        start = { x: event.x, scrollLeft: element.scrollLeft };
        hasDragged = false;
    });
    element.addEventListener("pointermove", (event) => {
        if (event.pointerType !== "mouse" || event.buttons !== 1 || event.target === element) return;
        hasDragged ||= Math.abs(event.x - start.x) > tolerance && element.scrollWidth > element.clientWidth;
        if (hasDragged) element.scrollLeft = start.scrollLeft + start.x - event.x;
    });
    element.addEventListener(
        "click",
        (event) => {
            if (hasDragged && event.detail > 0) event.stopPropagation();
        },
        { capture: true },
    );
}
