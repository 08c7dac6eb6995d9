// The functions that the C code calls. host.h declares and explains them.
import { SoundOutput } from "./audio";
import { decodeImage } from "./images";
import { pluralForm } from "./languages";
import type { Player } from "./player";
import type { Address } from "./screen";
import type { Store } from "./storage";
import { drawOutlinedText, drawWrappedText } from "./text";
import type { Workers } from "./workers";

type HostFunction = (...numbers: number[]) => unknown;

export function hostFunctions(player: Player, store: Store, workers: Workers): Record<string, HostFunction> {
    const runtime = player.runtime;
    const sound = new SoundOutput(runtime, workers);
    const copyPixels = (image: ImageData, to: Address): void => runtime.bytes(to).set(image.data);

    function takeImage(image: number, decoded: ImageData | undefined): void {
        if (decoded === undefined) runtime.c.qp_web_take_image(image, 0, 0, 0);
        else
            runtime.withCopy(decoded.data, (pixels) =>
                runtime.c.qp_web_take_image(image, pixels, decoded.width, decoded.height),
            );
        player.noteNewArt();
    }

    return {
        schedule_update: () => player.scheduleUpdate(),
        schedule_frame: (isInMotion) => player.scheduleFrame(isInMotion !== 0),
        key_label: (position) => player.keyboard.labelAt(String.fromCharCode(position))?.codePointAt(0) ?? 0,
        locate_hand(anchor) {
            const { x, y, height } = player.locateHand();
            new Float32Array(runtime.c.memory.buffer, anchor, 3).set([x, y, height]);
        },
        load_stored(key) {
            const text = store.load(runtime.text(key));
            return text === undefined ? 0 : runtime.allocate(text);
        },
        save_stored: (key, text) => store.save(runtime.text(key), runtime.optionalText(text)),
        send_to_worker: (job, request, size) => workers.send(job, runtime.bytes(request, size).slice()),
        cancel_in_worker: (job) => workers.cancel(job),
        decode_image(image, url, side, maxSide) {
            void decodeImage(runtime.text(url), side, maxSide).then((decoded) => takeImage(image, decoded));
        },
        draw_outlined_text(pixels, width, height, text, boxWidth, boxHeight, colour, outline) {
            const box = { width: boxWidth, height: boxHeight };
            copyPixels(drawOutlinedText({ width, height }, runtime.text(text), box, colour, outline), pixels);
        },
        draw_wrapped_text(pixels, width, height, text, boxWidth, boxHeight, size, isBold) {
            const box = { width: boxWidth, height: boxHeight };
            copyPixels(
                drawWrappedText({ width, height }, runtime.text(text), box, size, isBold !== 0),
                pixels,
            );
        },
        play_sound: (samples, count, rate, pan, gain) =>
            sound.playClip(new Int16Array(runtime.c.memory.buffer, samples, count), rate, pan, gain),
        play_sound_file: (path, version, pan, gain) =>
            sound.playFile(runtime.text(path), runtime.text(version), pan, gain),
        play_music(track, isFile, gain) {
            sound.playMusic(
                track === 0 ? undefined : { name: runtime.text(track), isFile: isFile !== 0 },
                gain,
            );
        },
        plural_form: (language, count) => pluralForm(runtime.text(language), count),
    };
}
