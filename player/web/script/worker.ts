// The script of a Worker. Its first message is the module, and each later one is a search.
import { Runtime } from "./runtime";

/** A Worker says whether it could start, and then sends an answer for each search, or "failed". */
export type WorkerMessage = "started" | "failed" | Uint8Array;

let runtime: Promise<Runtime> | undefined;

async function handle(data: WebAssembly.Module | Uint8Array): Promise<WorkerMessage> {
    if (data instanceof Uint8Array) return (await runtime)?.answer(data) ?? "failed";
    runtime = Runtime.start(data, {}).then((started) => {
        started.c.qp_web_install_platform(false);
        return started;
    });
    await runtime;
    return "started";
}

addEventListener("message", (event: MessageEvent<WebAssembly.Module | Uint8Array>) => {
    handle(event.data).then(
        (message) => postMessage(message),
        () => postMessage("failed"),
    );
});
addEventListener("messageerror", () => postMessage("failed"));
