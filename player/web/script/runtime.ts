// An instance of the WebAssembly module: its exported functions, and its memory.
import type { Address } from "./screen";

/** What a C function returns for a bool. */
type Flag = 0 | 1;

/** The functions that the C files beside this folder mark with QP_WEB_EXPORT. */
export interface Exports {
    memory: WebAssembly.Memory;
    malloc(size: number): Address;
    free(address: Address): void;

    // platform.c, images.c and texts.c
    qp_web_install_platform(hasAudio: boolean): void;
    qp_web_take_reply(job: Address, data: Address, size: number): void;
    qp_web_answer(data: Address, size: number): Address;
    qp_web_answer_size(): number;
    qp_web_take_image(image: number, pixels: Address, width: number, height: number): void;
    qp_web_texts(): Address;

    // audio.c
    qp_web_read_audio(path: Address): Address;
    qp_web_synthesise_music(name: Address): Address;
    qp_web_audio_size(): number;
    qp_web_sound_rate(): number;
    qp_web_max_audio_seconds(): number;

    // files.c
    qp_web_write_file(path: Address, data: Address, size: number): void;
    qp_web_mount(path: Address): Address;
    qp_web_arrange_files(path: Address, root: Address): Address;
    qp_web_open(path: Address, level: number): void;
    qp_web_import_progress(name: Address, data: Address, size: number): void;

    // front-end.c
    qp_web_set_languages(languages: Address): Address;
    qp_web_start(isSingleGame: boolean, hasFullscreen: boolean, reducesMotion: boolean): void;
    qp_web_update(): Address;
    qp_web_row(listId: Address, index: number): Address;
    qp_web_needs_ticks(): Flag;
    qp_web_tick(seconds: number): void;
    qp_web_save(): void;
    qp_web_go_to_level(level: number): void;
    qp_web_note_window_size(width: number, height: number): void;
    qp_web_note_fullscreen(isOn: boolean): void;

    // input.c
    qp_web_run(kind: number, index: number, value: number): void;
    qp_web_key_pressed(position: Address, typed: Address, modifiers: number, isOnBoard: boolean): Flag;
    qp_web_key_released(position: Address): void;
    qp_web_focus_left(): void;
    qp_web_note_keyboard_layout(): void;
    qp_web_pointer_moved(x: number, y: number): void;
    qp_web_pointer_left(): void;
    qp_web_button_pressed(button: number, x: number, y: number, modifiers: number): void;
    qp_web_button_released(button: number): void;
    qp_web_scroll(notches: number): void;
    qp_web_touch(phase: number, finger: number, x: number, y: number): void;
    qp_web_note_touch_screen(isTouch: boolean): void;
    qp_web_turn_camera(): void;
    qp_web_toggle_top_down(): void;
    qp_web_fit_camera(): void;
    qp_web_is_top_down(): Flag;
    qp_web_is_fitted(): Flag;
    qp_web_press_card(index: number, modifiers: number): void;
    qp_web_drag_card(x: number, y: number, isTouch: boolean): void;
    qp_web_release_card(x: number, y: number, height: number): void;

    // node-drawing.c
    qp_web_draw_face(face: Address, width: number, height: number, scale: number): Address;
    qp_web_draw_node(node: Address, width: number, height: number, scale: number): Address;
    qp_web_cover_url(node: Address): Address;
    qp_web_floating_faces(): Address;

    // scene-canvas.c
    qp_web_open_canvas(selector: Address): void;
    qp_web_drop_renderer(): void;
    qp_web_drew_draft(): Flag;
    qp_web_ambient_delay(): number;
    qp_web_resize_board(width: number, height: number): void;
    qp_web_draw_board(pixelRatio: number, isInMotion: boolean, isAmbient: boolean): Address;
    qp_web_draw_preview(
        node: Address,
        width: number,
        height: number,
        pixelRatio: number,
        isAmbient: boolean,
    ): Address;
}

interface EmscriptenOptions {
    host: object;
    instantiateWasm(
        imports: WebAssembly.Imports,
        receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ): object;
}

/** Emscripten's own script defines this. */
declare function createEmscriptenModule(options: EmscriptenOptions): Promise<unknown>;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Runtime {
    private constructor(readonly c: Exports) {}

    /** `host` has the functions of host.h. It may be filled in later, before C first calls one. */
    static start(module: WebAssembly.Module, host: object): Promise<Runtime> {
        return new Promise((resolve, reject) => {
            const started: Promise<unknown> = createEmscriptenModule({
                host,
                instantiateWasm(imports, receive) {
                    WebAssembly.instantiate(module, imports)
                        .then(async (instance) => {
                            receive(instance, module);
                            await started;
                            resolve(new Runtime(instance.exports as unknown as Exports));
                        })
                        .catch(reject);
                    return {};
                },
            });
        });
    }

    /** Returns a view of the memory, which is valid until the next call of a C function. */
    bytes(address: Address, size?: number): Uint8Array<ArrayBuffer> {
        return new Uint8Array(this.c.memory.buffer, address, size);
    }

    text(address: Address): string {
        const bytes = this.bytes(address);
        return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
    }

    optionalText(address: Address): string | undefined {
        return address === 0 ? undefined : this.text(address);
    }

    json(address: Address): unknown {
        return JSON.parse(this.text(address));
    }

    /** Copies data into the memory, with a NUL after it. The caller frees it. */
    allocate(data: string | ArrayLike<number>): Address {
        const bytes = typeof data === "string" ? encoder.encode(data) : data;
        const address = this.c.malloc(bytes.length + 1);
        if (address === 0) throw new RangeError("out of memory");

        const copy = this.bytes(address, bytes.length + 1);
        copy.set(bytes);
        copy[bytes.length] = 0;
        return address;
    }

    /** Copies data into the memory for the length of one call. */
    withCopy<Result>(data: string | ArrayLike<number>, use: (address: Address) => Result): Result {
        const address = this.allocate(data);
        const result = use(address);
        this.c.free(address);
        return result;
    }

    /** Runs a search of the computer player, or for a hint. */
    answer(request: Uint8Array): Uint8Array<ArrayBuffer> {
        const answer = this.withCopy(request, (data) => this.c.qp_web_answer(data, request.length));
        return this.bytes(answer, this.c.qp_web_answer_size()).slice();
    }
}
