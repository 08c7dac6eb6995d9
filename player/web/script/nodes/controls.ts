// The nodes that show words and take commands: texts, buttons and numbers.
import { create, createIcon, setAttribute, setText, setVariables } from "../dom";
import type { NodeOf } from "../screen";
import { NodeView, type NodeContext } from "./node-view";

/** A click on such a button leaves the keyboard where it is, which is usually on the board. */
export function keepFocusOnClick(button: HTMLElement): void {
    button.addEventListener("mousedown", (event) => event.preventDefault());
}

export class TextView extends NodeView<NodeOf<"text">> {
    constructor(context: NodeContext, node: NodeOf<"text">) {
        super(context, node, create("div"));
        this.element.dir = "auto";
        this.element.addEventListener("click", () => context.run(this.node.command));
    }

    /** A width of at most one character means that the text takes only the room that it is given. */
    protected override classes(node: NodeOf<"text">): (string | false)[] {
        return [
            `flow-${node.flow}`,
            `align-${node.align}`,
            node.maxChars === 1 && "takes-given-width",
            node.maxChars > 1 && "has-max-chars",
            node.maxLines > 1 && "has-max-lines",
        ];
    }

    protected override update(): void {
        const { element, node } = this;

        setVariables(element, {
            "min-chars": node.minChars,
            "max-chars": node.maxChars,
            "max-lines": node.maxLines,
        });
        setAttribute(element, "role", node.isAnnounced ? "status" : undefined);
        setText(element, node.text ?? "");
    }
}

export class ButtonView extends NodeView<NodeOf<"button">> {
    constructor(context: NodeContext, node: NodeOf<"button">) {
        super(context, node, create("button"));
        if (!node.takesFocus) keepFocusOnClick(this.element);
        this.element.addEventListener("click", () => {
            if (!this.node.isDisabled) context.run(this.node.command);
        });
    }

    protected override classes(node: NodeOf<"button">): (string | false)[] {
        return [node.buttonKind, node.icon !== undefined && "icon-button"];
    }

    /** A disabled button stays able to take events, so that a long press can show its tooltip. */
    protected override update(): void {
        const { element, node } = this;

        setAttribute(element, "aria-disabled", node.isDisabled || undefined);
        setAttribute(element, "aria-pressed", node.buttonKind === "plain" ? undefined : node.isOn);
        if (node.children.length > 0) {
            super.update();
        } else if (node.icon === undefined) {
            setText(element, node.text ?? "");
        } else {
            setAttribute(element, "aria-label", node.accessibleName ?? node.text);
            if (element.childElementCount === 0) element.append(createIcon(node.icon));
        }
    }
}

export class SliderView extends NodeView<NodeOf<"number">> {
    private readonly input: HTMLInputElement;

    constructor(context: NodeContext, node: NodeOf<"number">) {
        const input = create("input");
        super(context, node, input);
        this.input = input;
        input.type = "range";
        input.addEventListener("input", () => {
            context.run(this.node.command && { ...this.node.command, value: input.valueAsNumber });
        });
    }

    protected override update(): void {
        const { input, node } = this;

        for (const name of ["min", "max", "step"] as const) setAttribute(input, name, node[name]);
        input.valueAsNumber = node.value;
        input.disabled = node.isDisabled;
    }
}

/** A number between two buttons, which needs no keyboard on a phone. */
export class StepperView extends NodeView<NodeOf<"number">> {
    private readonly value = create("output");
    private readonly fewer: HTMLElement;
    private readonly more: HTMLElement;

    constructor(context: NodeContext, node: NodeOf<"number">) {
        super(context, node, create("div"));
        this.fewer = this.createButton("−", context.texts.fewer, -1);
        this.more = this.createButton("+", context.texts.more, 1);
        this.element.setAttribute("role", "group");
        this.element.append(this.fewer, this.value, this.more);
    }

    private createButton(sign: string, name: string, direction: number): HTMLElement {
        const button = create("button", "", sign);

        button.setAttribute("aria-label", name);
        button.addEventListener("click", () => {
            const { command, value, step, min, max } = this.node;
            this.context.run(
                command && { ...command, value: Math.min(Math.max(value + direction * step, min), max) },
            );
        });
        return button;
    }

    protected override classes(): string[] {
        return ["stepper"];
    }

    protected override update(): void {
        const { value, min, max, isDisabled } = this.node;

        setText(this.value, String(value));
        setAttribute(this.fewer, "aria-disabled", isDisabled || value <= min || undefined);
        setAttribute(this.more, "aria-disabled", isDisabled || value >= max || undefined);
    }
}
