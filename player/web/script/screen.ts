// What the C code sends as JSON. common/play/screen.h explains each member.

/** An address in the WebAssembly memory. 0 is NULL. */
export type Address = number;

export type Align = "fill" | "start" | "centre" | "end";

export interface Command {
    kind: number;
    index: number;
    value: number;
}

export interface Placement {
    across: Align;
    down: Align;
    growsAcross: boolean;
    growsDown: boolean;
    column: number;
    row: number;
    columnSpan: number;
    indent: number;
    sizesParent: boolean;
}

interface CommonMembers {
    /** It is valid until the next update. */
    address: Address;
    id?: string;
    index: number;
    style?: string;
    text?: string;
    icon?: string;
    tooltip?: string;
    accessibleName?: string;
    command?: Command;
    isDisabled: boolean;
    ignoresPointer: boolean;
    passesPointer: boolean;
    takesFocus: boolean;
    fade: number;
    placement: Placement;
    children: ScreenNode[];
}

interface OwnMembers {
    box: { isColumn: boolean; isEven: boolean; wraps: boolean };
    overlay: object;
    scroll: { maxHeight: number; isSideways: boolean };
    grid: { maxColumns: number; isHand: boolean };
    text: {
        flow: "plain" | "truncate" | "wrap" | "prose";
        align: Align;
        minChars: number;
        maxChars: number;
        maxLines: number;
        isAnnounced: boolean;
    };
    button: { buttonKind: "plain" | "toggle" | "radio"; isOn: boolean };
    menu: object;
    popup: object;
    number: { value: number; min: number; max: number; step: number; isSlider: boolean };
    meter: { share: number; laggingShare: number; colour: number };
    card: { drawing: string; height: number; aspect: number };
    picture: {
        drawing: string;
        source:
            | "icon"
            | "colour"
            | "emblem"
            | "level"
            | "map-stop"
            | "landscape"
            | "setup"
            | "cover"
            | "backdrop";
        width: number;
        height: number;
        aspect: number;
    };
    list: { count: number; selected: number; isSideways: boolean };
    board: { hasCameraButtons: boolean };
}

export type NodeKind = keyof OwnMembers;
export type NodeOf<Kind extends NodeKind> = CommonMembers & { kind: Kind } & OwnMembers[Kind];
export type ScreenNode = { [Kind in NodeKind]: NodeOf<Kind> }[NodeKind];

export interface GameScreen {
    title?: string;
    gameTitle?: string;
    page: ScreenNode;
    backdrop?: ScreenNode;
    toolbarStart: ScreenNode;
    toolbarEnd: ScreenNode;
    focus?: string;
    metrics: { layout: "wide" | "upright" | "sideways"; scale: number; pictureScale: number };
    colours: { panel: number; accent: number; text: number; accentText: number };
}

/** common/play/front-end.h explains each kind. */
export type SessionRequest =
    | { kind: "focus" | "choose-file" | "choose-progress-file" | "show-licences" }
    | { kind: "open-popup"; text: string }
    | { kind: "message" | "save-file"; heading: string; text: string }
    | { kind: "fullscreen"; isOn: boolean };

export interface Update {
    screen: GameScreen;
    status?: "playing" | "won" | "lost" | "draw";
    /** The number of the level that is showing, or 0. */
    level: number;
    requests: SessionRequest[];
}

/** A card that is dragged, or that flies to the hand. Its centre is in the board's pixels. */
export interface FloatingFace {
    address: Address;
    drawing: string;
    aspect: number;
    x: number;
    y: number;
    height: number;
}

/** The translated texts of texts.c. */
export type Texts = Record<
    | "board"
    | "turn"
    | "topDown"
    | "fit"
    | "close"
    | "fewer"
    | "more"
    | "licences"
    | "drop"
    | "unreadable"
    | "missingHeading"
    | "missing"
    | "oneGameHeading"
    | "oneGame"
    | "noStorageHeading"
    | "noStorage"
    | "noWebGlHeading"
    | "noWebGl"
    | "contextLost"
    | "crashHeading"
    | "crash",
    string
>;
