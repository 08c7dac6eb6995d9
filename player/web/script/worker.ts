// The script of a Worker. Its first message is the module, and each later one is a search or the
// name of a piece of music.
import { synthesiseMusic } from "./music-synthesis";
import { Runtime } from "./runtime";

export type WorkerRequest = WebAssembly.Module | Uint8Array | string;

/** A Worker says whether it could start, and then sends an answer for each request, or "failed". */
export type WorkerMessage = "started" | "failed" | Uint8Array | Float32Array<ArrayBuffer>;

let runtime: Promise<Runtime> | undefined;

async function handle(data: WorkerRequest): Promise<WorkerMessage> {
    if (data instanceof Uint8Array) return (await runtime)?.answer(data) ?? "failed";
    if (typeof data === "string")
        return runtime?.then((started) => synthesiseMusic(started, data)) ?? "failed";
    runtime = Runtime.start(data, {}).then((started) => {
        started.c.qp_web_install_platform(false);
        return started;
    });
    await runtime;
    return "started";
}

addEventListener("message", (event: MessageEvent<WorkerRequest>) => {
    handle(event.data).then(
        (message) =>
            postMessage(message, { transfer: message instanceof Float32Array ? [message.buffer] : [] }),
        () => postMessage("failed"),
    );
});
addEventListener("messageerror", () => postMessage("failed"));
