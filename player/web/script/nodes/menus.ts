// The nodes that open beside a button: menus and popups.
import { create, createIcon, setAttribute, setChildren } from "../dom";
import { markOverflow, watchOverflow } from "../overflow";
import type { NodeOf } from "../screen";
import { keepFocusOnClick } from "./controls";
import { NodeView, type NodeContext } from "./node-view";

const margin = 6;

type PopupNode = NodeOf<"menu"> | NodeOf<"popup">;

export class PopupView extends NodeView<PopupNode> {
    protected readonly dialog = create("dialog", "popover");
    protected readonly contents = create("div", "contents-of-popover");
    private readonly button: HTMLElement;

    constructor(context: NodeContext, node: PopupNode) {
        super(context, node, create("div"));

        const close = create("button", "close-popover", context.texts.close);
        this.button = create("button", "icon-button", createIcon(node.icon ?? ""));
        this.button.setAttribute("aria-haspopup", "dialog");
        this.button.addEventListener("click", () => this.open());
        keepFocusOnClick(this.button);
        this.contents.tabIndex = -1;
        this.dialog.title = ""; // Otherwise it would inherit the button's tooltip.
        this.dialog.append(this.contents, close);
        close.addEventListener("click", () => this.dialog.close());
        this.element.append(this.button, this.dialog);
        watchOverflow(this.dialog);

        // A click outside the dialog goes to its backdrop, and so has the dialog as its target.
        this.dialog.addEventListener("click", (event) => {
            if (event.target === this.dialog) this.dialog.close();
        });
        this.dialog.addEventListener("close", () => context.focusScreen());
    }

    /** Opens toward the middle of the window, with its right edge at the button's if it fits. */
    private open(): void {
        const around = this.button.getBoundingClientRect();
        const opensUp = around.top > innerHeight / 2;
        const distance = (opensUp ? innerHeight - around.top : around.bottom) + margin;
        const { style } = this.dialog;

        style.top = opensUp ? "auto" : `${distance}px`;
        style.bottom = opensUp ? `${distance}px` : "auto";
        style.maxHeight = `calc(100% - ${distance + margin}px)`;
        style.right = `${margin}px`;
        this.dialog.showModal();
        this.contents.focus({ preventScroll: true });
        markOverflow(this.dialog);
        style.right = `${Math.max(Math.min(innerWidth - around.right, innerWidth - this.dialog.offsetWidth - margin), margin)}px`;
    }

    protected override update(): void {
        const name = this.node.accessibleName ?? this.node.text;

        setAttribute(this.button, "aria-label", name);
        setAttribute(this.dialog, "aria-label", name);
        setChildren(this.contents, this.children.show(this.node.children));
    }
}

export class MenuView extends PopupView {
    constructor(context: NodeContext, node: PopupNode) {
        super(context, node);

        // It closes first, so that a message or a file chooser that the item opens is not behind it.
        this.contents.addEventListener(
            "click",
            (event) => {
                if (event.target instanceof Element && event.target.closest("button:not([aria-disabled])"))
                    this.dialog.close();
            },
            { capture: true },
        );
        this.contents.addEventListener("keydown", (event) => this.moveFocus(event));
    }

    private moveFocus(event: KeyboardEvent): void {
        if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;

        const items = Array.from(this.contents.querySelectorAll<HTMLElement>("button, input:enabled"));
        const current = items.findIndex((item) => item === document.activeElement);
        items
            .at(event.key === "ArrowDown" ? (current + 1) % items.length : Math.max(current, 0) - 1)
            ?.focus();
        event.preventDefault();
    }
}
