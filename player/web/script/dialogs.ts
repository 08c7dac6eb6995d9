// Messages that cover the page.
import { create, elementById } from "./dom";

/** Shows messages one after another, each until the user closes it. */
export class Messages {
    private readonly waiting: HTMLDialogElement[] = [];

    constructor(
        private readonly closeLabel: string,
        private readonly onClosed: () => void,
    ) {}

    show(heading: string, text: string, className = ""): void {
        const button = create("button", "suggested-action", this.closeLabel);
        const dialog = create(
            "dialog",
            `message ${className}`,
            create("h1", "", heading),
            create("p", "", text),
            button,
        );

        button.addEventListener("click", () => dialog.close());
        dialog.setAttribute("aria-label", heading);
        dialog.addEventListener("close", () => {
            dialog.remove();
            this.waiting.shift();
            this.showNext();
        });
        if (this.waiting.push(dialog) === 1) this.showNext();
    }

    private showNext(): void {
        const dialog = this.waiting.at(0);
        if (dialog === undefined) return this.onClosed();
        document.body.append(dialog);
        dialog.showModal();
        dialog.querySelector("button")?.focus();
    }
}

/** Replaces the whole page with a message, when the game cannot go on. */
export function showFailure(heading: string, text: string): void {
    const notice = elementById("notice");

    for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
    delete document.body.dataset.status;
    notice.replaceChildren(create("h1", "", heading), create("p", "", text));
    notice.className = "failure";
    notice.hidden = false;
    elementById("player").hidden = true;
}
