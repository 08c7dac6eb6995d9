// Decodes a game's art. As an image, an SVG can neither run a script nor load another file.
import { context2d, create } from "./dom";

export function loadImage(url: string): Promise<HTMLImageElement | undefined> {
    return new Promise((resolve) => {
        const image = new Image();
        image.onload = () => resolve(image);
        image.onerror = () => resolve(undefined);
        image.alt = "";
        image.draggable = false;
        image.src = url;
    });
}

/** An SVG is drawn at `side`. A bitmap is only ever shrunk, and is refused beyond `maxSide`. */
export async function decodeImage(
    url: string,
    side: number,
    maxSide: number,
): Promise<ImageData | undefined> {
    const image = await loadImage(url);
    if (image === undefined) return undefined;

    const isSvg = url.startsWith("data:image/svg");
    const naturalWidth = image.naturalWidth || side;
    const naturalHeight = image.naturalHeight || side;
    const longer = Math.max(naturalWidth, naturalHeight);
    if (!isSvg && longer > maxSide) return undefined;

    const scale = isSvg || longer > side ? side / longer : 1;
    const canvas = create("canvas");
    canvas.width = Math.max(Math.floor(naturalWidth * scale), 1);
    canvas.height = Math.max(Math.floor(naturalHeight * scale), 1);

    const context = context2d(canvas);
    context.imageSmoothingQuality = "high";
    try {
        context.drawImage(image, 0, 0, canvas.width, canvas.height);
        return context.getImageData(0, 0, canvas.width, canvas.height);
    } catch {
        return undefined; // Some browsers refuse to give the pixels of an SVG with embedded HTML.
    }
}
