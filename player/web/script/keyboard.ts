// Passes keys to the session, and learns what the user's layout prints on them.
import { modifiersOf } from "./dom";
import type { Runtime } from "./runtime";

interface LayoutNavigator {
    keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> } | null;
}

const signs: Partial<Record<string, string>> = {
    Space: " ",
    BracketLeft: "[",
    BracketRight: "]",
    Minus: "-",
    Equal: "=",
};

/** Returns what a key types on a US keyboard, if that is a character. */
function usCharacter(code: string): string | undefined {
    return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? signs[code];
}

/**
 * Ctrl+R must reload, and not restart the level. On a Mac, Command stands for Ctrl only in undo and
 * redo.
 */
function belongsToBrowser(event: KeyboardEvent): boolean {
    const key = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : usCharacter(event.code);
    return (event.ctrlKey && key === "r") || (event.metaKey && key !== "z");
}

/** The focused control needs these keys itself. */
function belongsToControl(event: KeyboardEvent): boolean {
    return (
        event.target instanceof Element &&
        (event.target.closest("dialog, input") !== null ||
            (event.target.closest("button") !== null && ["Enter", " ", "Tab"].includes(event.key)))
    );
}

export class Keyboard {
    private readonly labels = new Map<string, string>();

    constructor(
        private readonly runtime: Runtime,
        private readonly focusScreen: () => void,
    ) {}

    listen(): void {
        addEventListener("keydown", (event) => this.onKeyDown(event));
        addEventListener("keyup", (event) => {
            const { c } = this.runtime;
            this.runtime.withCopy(usCharacter(event.code) ?? event.key, (position) =>
                c.qp_web_key_released(position),
            );
        });

        // Only some browsers have this, and not in an iframe. Elsewhere each key is learnt as it is pressed.
        (navigator as LayoutNavigator).keyboard?.getLayoutMap?.().then(
            (layout) => layout.forEach((label, code) => this.learn(code, label)),
            () => undefined,
        );
    }

    labelAt(position: string): string | undefined {
        return this.labels.get(position);
    }

    private learn(code: string, label: string): void {
        const position = usCharacter(code);
        const lower = label.toLowerCase();
        if (position === undefined || !code.startsWith("Key") || label.length !== 1) return;

        if (lower !== (this.labels.get(position) ?? position)) {
            this.labels.set(position, lower);
            this.runtime.c.qp_web_note_keyboard_layout();
        }
    }

    private onKeyDown(event: KeyboardEvent): void {
        if (event.defaultPrevented || belongsToBrowser(event) || belongsToControl(event)) return;
        if (!event.altKey && !event.ctrlKey && !event.shiftKey) this.learn(event.code, event.key);

        // A click on a panel leaves the focus on nothing that the keys could be meant for.
        if (event.target instanceof Element && event.target.matches("body, .scroll, .text"))
            this.focusScreen();

        const { runtime } = this;
        const isOnBoard = document.activeElement?.matches(".board") ?? false;
        const isUsed = runtime.withCopy(usCharacter(event.code) ?? event.key, (position) =>
            runtime.withCopy(event.key, (typed) =>
                runtime.c.qp_web_key_pressed(position, typed, modifiersOf(event), isOnBoard),
            ),
        );
        if (isUsed) event.preventDefault();
    }
}
