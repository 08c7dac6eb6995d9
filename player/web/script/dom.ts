// Small helpers for the document.

export function elementById(id: string): HTMLElement {
    const element = document.getElementById(id);
    if (element === null) throw new Error(`the page has no element "${id}"`);
    return element;
}

/** Strings among the children become text, and are never read as markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    className = "",
    ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
    const element = document.createElement(tag);
    element.className = className;
    element.append(...children);
    return element;
}

export function createIcon(name: string): HTMLElement {
    const icon = create("span", "icon");
    icon.dataset.icon = name;
    return icon;
}

/** Removes the attribute for `undefined`. An unchanged one is left alone, to save a new layout. */
export function setAttribute(
    element: Element,
    name: string,
    value: string | number | boolean | undefined,
): void {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

export function setText(element: Element, text: string): void {
    if (element.textContent !== text) element.textContent = text;
}

/** Sets custom properties, which the style sheets turn into layout. */
export function setVariables(element: HTMLElement, variables: Record<string, string | number>): void {
    for (const [name, value] of Object.entries(variables))
        element.style.setProperty(`--${name}`, String(value));
}

/** Makes these the element's children, and moves none that is in order, so that it keeps the focus. */
export function setChildren(parent: Element, children: readonly Element[]): void {
    const wanted = new Set(children);
    for (const child of Array.from(parent.children)) if (!wanted.has(child)) child.remove();

    let next = parent.firstElementChild;
    for (const child of children) {
        if (child === next) next = next.nextElementSibling;
        else parent.insertBefore(child, next);
    }
}

/** Returns a length that grows with the screen's scale. */
export function cssLength(pixels: number): string {
    return `${pixels / 16}rem`;
}

export function cssColour(rgb: number, alpha = 1): string {
    return `rgba(${rgb >> 16}, ${(rgb >> 8) & 0xff}, ${rgb & 0xff}, ${alpha})`;
}

/** `willReadFrequently` keeps the pixels out of the graphics card, from where reading is slow. */
export function context2d(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (context === null) throw new Error("the browser has no 2D canvas");
    return context;
}

/** Returns QpModifiers. */
export function modifiersOf(event: MouseEvent | KeyboardEvent): number {
    return (event.shiftKey ? 1 : 0) | (event.ctrlKey || event.metaKey ? 2 : 0) | (event.altKey ? 4 : 0);
}

/** A tap is followed by a click, which would go to any button that the tap has put under the finger. */
export function preventClickAfterTap(element: HTMLElement): void {
    element.addEventListener("touchend", (event) => {
        if (event.cancelable) event.preventDefault();
    });
}

/**
 * After a quick swipe on the board or the hand, Chromium begins a fling despite `touch-action`, and
 * takes the next tap as stopping it. It lets only a listener on the document prevent that.
 */
export function preventFlings(): void {
    const prevent = (event: TouchEvent): void => {
        if (event.cancelable && event.target instanceof Element && event.target.closest(".surface, .is-hand"))
            event.preventDefault();
    };

    document.addEventListener("touchmove", prevent, { passive: false });
}
