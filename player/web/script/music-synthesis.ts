// Turns a shipped piece of music into samples. A Worker does this, since it takes a moment.
import type { Runtime } from "./runtime";

/** Returns the left channel followed by the right one, or nothing if no piece has the name. */
export function synthesiseMusic(runtime: Runtime, name: string): Float32Array<ArrayBuffer> {
    const address = runtime.withCopy(name, (text) => runtime.c.qp_web_synthesise_music(text));
    const samples = new Int16Array(runtime.c.memory.buffer, address, runtime.c.qp_web_audio_size() / 2);
    const channels = new Float32Array(samples.length);
    const length = samples.length / 2;

    for (let i = 0; i < length; i++) {
        channels[i] = (samples[2 * i] ?? 0) / 0x8000;
        channels[length + i] = (samples[2 * i + 1] ?? 0) / 0x8000;
    }
    return channels;
}
