// Draws the text on cards and on the board, as common/base/platform.h describes it.
import { context2d, create, cssColour } from "./dom";

export interface Size {
    width: number;
    height: number;
}

const family = "system-ui, sans-serif";
const lineSpacing = 1.17;

/** Text is measured at this size and then scaled, since browsers refuse to draw very small fonts. */
const fontSize = 64;

/** A word, a single Chinese or Japanese character, or a line break, with any punctuation after it. */
const unbreakable =
    /\n|(?:[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]\p{P}*|[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+|[^\S\n])[^\S\n]*/gu;

let shared: CanvasRenderingContext2D | undefined;

/** Returns a cleared canvas whose origin is in the middle of the bitmap. */
function begin(bitmap: Size, isBold: boolean): CanvasRenderingContext2D {
    const context = (shared ??= context2d(create("canvas")));

    context.canvas.width = bitmap.width;
    context.canvas.height = bitmap.height;
    context.translate(bitmap.width / 2, bitmap.height / 2);
    context.font = `${isBold ? "bold" : "normal"} ${fontSize}px ${family}`;
    return context;
}

export function drawOutlinedText(
    bitmap: Size,
    text: string,
    box: Size,
    colour: number,
    outline: number,
): ImageData {
    const context = begin(bitmap, true);
    const ink = context.measureText(text);
    const width = Math.max(ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight, 1);
    const height = Math.max(ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent, 1);
    const scale = Math.min(box.width / width, box.height / height);
    const x = ink.actualBoundingBoxLeft - width / 2;
    const y = ink.actualBoundingBoxAscent - height / 2;

    context.scale(scale, scale);
    context.lineJoin = "round";
    context.lineWidth = 15;
    context.strokeStyle = cssColour(outline, 0.92);
    context.strokeText(text, x, y);
    context.fillStyle = cssColour(colour);
    context.fillText(text, x, y);
    return context.getImageData(0, 0, bitmap.width, bitmap.height);
}

/** A word that is wider than `width` gets a line of its own. */
function wrap(text: string, fits: (line: string) => boolean): string[] {
    const lines: string[] = [];
    let line = "";

    for (const part of text.match(unbreakable) ?? []) {
        if (part === "\n" || (line !== "" && !fits((line + part).trimEnd()))) {
            lines.push(line.trimEnd());
            line = "";
        }
        if (part !== "\n") line += part;
    }
    return [...lines, line.trimEnd()];
}

function withEllipsis(line: string, fits: (line: string) => boolean): string {
    const characters = Array.from(line);

    while (characters.length > 0 && !fits(`${characters.join("")}…`)) characters.pop();
    return `${characters.join("")}…`;
}

export function drawWrappedText(
    bitmap: Size,
    text: string,
    box: Size,
    size: number,
    isBold: boolean,
): ImageData {
    const context = begin(bitmap, isBold);
    let scale = 1;
    let maxLines = 1;
    let lines: string[] = [];
    const fits = (line: string): boolean => context.measureText(line).width * scale <= box.width;

    for (let ninths = 9; ninths >= 6; ninths--) {
        scale = (size * ninths) / 9 / fontSize;
        maxLines = Math.max(Math.floor(box.height / (scale * fontSize * lineSpacing)), 1);
        lines = wrap(text, fits);
        if (lines.length <= maxLines && lines.every(fits)) break;
    }

    const count = Math.min(lines.length, maxLines);
    context.scale(scale, scale);
    context.textAlign = "center";
    lines.slice(0, count).forEach((line, i) => {
        const isCut = !fits(line) || (i === count - 1 && lines.length > count);
        const baseline = (i - (count - 1) / 2) * lineSpacing + 0.35;
        context.fillText(isCut ? withEllipsis(line, fits) : line, 0, baseline * fontSize);
    });
    return context.getImageData(0, 0, bitmap.width, bitmap.height);
}
