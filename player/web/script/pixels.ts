// Shows what the C code draws with Cairo.
import { context2d } from "./dom";
import type { Runtime } from "./runtime";
import type { Address } from "./screen";

/** Returns RGBA for a size in the device's pixels, of which there are `scale` to one of the page's. */
export type DrawPixels = (width: number, height: number, scale: number) => Address;

/** `width` and `height` are in the page's pixels. */
export function paintCanvas(
    runtime: Runtime,
    canvas: HTMLCanvasElement,
    width: number,
    height: number,
    draw: DrawPixels,
): void {
    canvas.width = Math.max(Math.ceil(width * devicePixelRatio), 1);
    canvas.height = Math.max(Math.round(height * devicePixelRatio), 1);

    const address = draw(canvas.width, canvas.height, devicePixelRatio);
    const image = new ImageData(canvas.width, canvas.height);
    image.data.set(runtime.bytes(address, image.data.length));
    context2d(canvas).putImageData(image, 0, 0);
}
