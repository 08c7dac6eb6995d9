// Plays sounds and music: those that the C code synthesises, and a game's own files.
import type { Runtime } from "./runtime";
import type { Address } from "./screen";
import type { Workers } from "./workers";

export const hasAudio = typeof AudioContext === "function";

const fadeSeconds = 0.5;

export interface Track {
    name: string;
    isFile: boolean;
}

/** One playing of a track. It has no source until the track has loaded. */
interface Music {
    track: Track;
    volume: GainNode;
    source?: AudioBufferSourceNode;
}

export class SoundOutput {
    private context: AudioContext | undefined;
    private readonly clips = new Map<Address, AudioBuffer>();
    private readonly files = new Map<string, Promise<AudioBuffer | undefined>>();
    private wanted: { track: Track | undefined; gain: number } = { track: undefined, gain: 0 };
    private music: Music | undefined;

    /** A browser starts or resumes audio only in answer to a click, a tap or a key. */
    constructor(
        private readonly runtime: Runtime,
        private readonly workers: Workers,
    ) {
        for (const type of hasAudio ? ["pointerup", "touchend", "keydown"] : []) {
            addEventListener(type, () => this.wake(), { capture: true });
        }
        document.addEventListener("visibilitychange", () => {
            const change = document.hidden ? this.context?.suspend() : this.context?.resume();
            change?.catch(() => undefined);
        });
    }

    private wake(): void {
        if (this.context === undefined) {
            this.context = new AudioContext();
            this.playMusic(this.wanted.track, this.wanted.gain);
        }
        if (this.context.state !== "running") this.context.resume().catch(() => undefined);
    }

    /** A clip never changes, so its address identifies it. */
    playClip(samples: Int16Array, rate: number, pan: number, gain: number): void {
        const context = this.context;
        if (context === undefined) return;

        let buffer = this.clips.get(samples.byteOffset);
        if (buffer === undefined) {
            buffer = context.createBuffer(1, samples.length, rate);
            buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / 0x8000));
            this.clips.set(samples.byteOffset, buffer);
        }
        startSound(context, buffer, pan, gain);
    }

    /** `version` changes whenever the file does. */
    playFile(path: string, version: string, pan: number, gain: number): void {
        const context = this.context;
        if (context === undefined) return;

        // The C code is still running, and reading the file calls it again, so that has to wait.
        const decoded = this.files.get(version) ?? Promise.resolve().then(() => this.decode(context, path));
        this.files.set(version, decoded);
        void decoded.then((buffer) => {
            if (buffer !== undefined) startSound(context, buffer, pan, gain);
        });
    }

    /** Nothing is loaded before the first click, tap or key, so music does not delay the start. */
    playMusic(track: Track | undefined, gain: number): void {
        const context = this.context;

        this.wanted = { track, gain };
        if (context === undefined) return;
        if (this.music !== undefined && this.music.track.name === track?.name) {
            this.music.volume.gain.setTargetAtTime(gain, context.currentTime, 0.02);
            return;
        }
        this.music?.volume.gain.setTargetAtTime(0, context.currentTime, fadeSeconds / 6);
        this.music?.source?.stop(context.currentTime + fadeSeconds);
        this.music = track && { track, volume: new GainNode(context, { gain }) };
        if (this.music !== undefined) void this.startMusic(context, this.music);
    }

    private async startMusic(context: AudioContext, music: Music): Promise<void> {
        const { name, isFile } = music.track;

        // The C code may still be running, and loading calls it again.
        await Promise.resolve();
        const buffer = await (isFile ? this.decode(context, name) : this.synthesise(context, name));
        if (buffer === undefined || this.music !== music) return;

        music.source = new AudioBufferSourceNode(context, { buffer, loop: true });
        music.source.connect(music.volume).connect(context.destination);
        music.source.start();
    }

    private async synthesise(context: AudioContext, name: string): Promise<AudioBuffer | undefined> {
        const channels = await this.workers.synthesiseMusic(name);
        if (channels === undefined || channels.length === 0) return undefined;

        const length = channels.length / 2;
        const buffer = context.createBuffer(2, length, this.runtime.c.qp_web_sound_rate());
        buffer.copyToChannel(channels.subarray(0, length), 0);
        buffer.copyToChannel(channels.subarray(length), 1);
        return buffer;
    }

    /** A file that cannot be played is silent. Validation tells its designer why. */
    private async decode(context: AudioContext, path: string): Promise<AudioBuffer | undefined> {
        const { c } = this.runtime;
        const address = this.runtime.withCopy(path, (text) => c.qp_web_read_audio(text));
        const contents = this.runtime.bytes(address, c.qp_web_audio_size()).slice();
        const buffer = await context.decodeAudioData(contents.buffer).catch(() => undefined);

        return buffer !== undefined && buffer.duration <= c.qp_web_max_audio_seconds() ? buffer : undefined;
    }
}

/** As on the desktop, only a mono sound has a direction. */
function startSound(context: AudioContext, buffer: AudioBuffer, pan: number, gain: number): void {
    const source = new AudioBufferSourceNode(context, { buffer });

    source
        .connect(new StereoPannerNode(context, { pan: buffer.numberOfChannels === 1 ? pan : 0 }))
        .connect(new GainNode(context, { gain }))
        .connect(context.destination);
    source.start();
}
