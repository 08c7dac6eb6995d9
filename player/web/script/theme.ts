// Passes a screen's layout, scale and colours to the style sheets.
import { cssColour, setVariables } from "./dom";
import type { GameScreen } from "./screen";

const layouts = ["wide", "upright", "sideways"];
const [black, white] = [0x000000, 0xffffff];

/** CSS has color-mix(), but not in the oldest browsers that the page supports. */
function mix(from: number, to: number, share: number): number {
    const mixAt = (shift: number): number =>
        Math.round(((from >> shift) & 0xff) * (1 - share) + ((to >> shift) & 0xff) * share) << shift;
    return mixAt(16) | mixAt(8) | mixAt(0);
}

export function showTheme({ metrics, colours }: GameScreen): void {
    const { panel, accent, text, accentText } = colours;
    const deep = mix(panel, black, 0.3);

    for (const layout of layouts) document.body.classList.toggle(layout, layout === metrics.layout);
    document.body.classList.toggle("small", metrics.layout !== "wide");
    setVariables(document.documentElement, {
        scale: metrics.scale,
        "picture-shrink": metrics.pictureScale / metrics.scale,
        window: cssColour(deep),
        "window-veil": cssColour(deep, 0.75),
        panel: cssColour(panel),
        plate: cssColour(panel, 0.9),
        "faint-plate": cssColour(panel, 0.45),
        raised: cssColour(mix(panel, text, 0.16)),
        hover: cssColour(mix(panel, text, 0.3)),
        border: cssColour(mix(panel, accent, 0.45)),
        text: cssColour(text),
        "dim-text": cssColour(mix(text, panel, 0.26)),
        "disabled-text": cssColour(mix(text, panel, 0.58)),
        accent: cssColour(accent),
        "accent-light": cssColour(mix(accent, white, 0.4)),
        "accent-dark": cssColour(mix(accent, black, 0.5)),
        "accent-text": cssColour(accentText),
        success: cssColour(mix(0x3fd06a, text, 0.2)),
        error: cssColour(mix(0xff5a4d, text, 0.2)),
    });
}
