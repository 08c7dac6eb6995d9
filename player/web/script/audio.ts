// Plays the sounds that the C code synthesises.
import type { Address } from "./screen";

export const hasAudio = typeof AudioContext === "function";

export class SoundOutput {
    private context: AudioContext | undefined;
    private readonly buffers = new Map<Address, AudioBuffer>();

    /** A browser starts or resumes audio only in answer to a click, a tap or a key. */
    constructor() {
        for (const type of hasAudio ? ["pointerup", "touchend", "keydown"] : []) {
            addEventListener(type, () => this.wake(), { capture: true });
        }
    }

    private wake(): void {
        this.context ??= new AudioContext();
        if (this.context.state !== "running") this.context.resume().catch(() => undefined);
    }

    /** A clip never changes, so its address identifies it. */
    play(samples: Int16Array, rate: number, pan: number, gain: number): void {
        const context = this.context;
        if (context === undefined) return;

        let buffer = this.buffers.get(samples.byteOffset);
        if (buffer === undefined) {
            buffer = context.createBuffer(1, samples.length, rate);
            buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / 0x8000));
            this.buffers.set(samples.byteOffset, buffer);
        }

        const source = new AudioBufferSourceNode(context, { buffer });
        source
            .connect(new StereoPannerNode(context, { pan }))
            .connect(new GainNode(context, { gain }))
            .connect(context.destination);
        source.start();
    }
}
