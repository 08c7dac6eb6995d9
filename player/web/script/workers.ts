// Runs searches in Workers, so that the page stays responsive while the computer thinks. Music is
// synthesised in them too.
import { elementById } from "./dom";
import { synthesiseMusic } from "./music-synthesis";
import type { Runtime } from "./runtime";
import type { Address } from "./screen";
import type { WorkerMessage, WorkerRequest } from "./worker";

/** One Worker, which runs one search at a time. */
class SearchWorker {
    readonly started: Promise<unknown>;
    private worker: Worker | undefined;

    constructor(url: string, module: WebAssembly.Module) {
        // A host that forbids Workers makes this throw, which the promise turns into a rejection.
        this.started = new Promise<void>((resolve) => {
            this.worker = new Worker(url);
            resolve();
        }).then(() => this.exchange(module));
    }

    async answer(request: Uint8Array): Promise<Uint8Array> {
        return (await this.exchange(request)) as Uint8Array;
    }

    async synthesiseMusic(name: string): Promise<Float32Array<ArrayBuffer>> {
        return (await this.exchange(name)) as Float32Array<ArrayBuffer>;
    }

    /** A search that is under way then never settles. */
    terminate(): void {
        this.worker?.terminate();
    }

    private exchange(message: WorkerRequest): Promise<WorkerMessage> {
        const worker = this.worker;
        return new Promise((resolve, reject) => {
            const fail = (): void => reject(new Error("the Worker failed"));
            if (worker === undefined) return fail();
            worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) =>
                data === "failed" ? fail() : resolve(data);
            worker.onerror = (event) => {
                event.preventDefault();
                fail();
            };
            worker.postMessage(message);
        });
    }
}

export class Workers {
    private readonly url: string;
    private idle: SearchWorker | undefined;
    private readonly busy = new Map<Address, SearchWorker>();

    constructor(
        private readonly runtime: Runtime,
        private readonly module: WebAssembly.Module,
    ) {
        const sources = ["emscripten", "worker"].map((id) => `${elementById(id).textContent}\n`);
        this.url = URL.createObjectURL(new Blob(sources, { type: "text/javascript" }));
    }

    /** Starts a Worker ahead of the first search. */
    prepare(): SearchWorker {
        this.idle ??= new SearchWorker(this.url, this.module);
        this.idle.started.catch(() => undefined); // A search deals with the failure.
        return this.idle;
    }

    send(job: Address, request: Uint8Array): void {
        const worker = this.prepare();

        this.idle = undefined;
        this.busy.set(job, worker);
        void worker.started
            .then(
                () => worker.answer(request).catch(() => undefined),
                // A host may forbid Workers. The page then pauses during a search, but still plays.
                () => this.runtime.answer(request),
            )
            .then((reply) => this.finish(job, worker, reply));
    }

    /** The piece gets a Worker of its own, so that no search waits and its memory is given back. */
    async synthesiseMusic(name: string): Promise<Float32Array<ArrayBuffer> | undefined> {
        const worker = new SearchWorker(this.url, this.module);
        const channels = await worker.started.then(
            () => worker.synthesiseMusic(name).catch(() => undefined),
            () => synthesiseMusic(this.runtime, name),
        );

        worker.terminate();
        return channels;
    }

    /** A search cannot be interrupted in any other way than by ending its Worker. */
    cancel(job: Address): void {
        this.busy.get(job)?.terminate();
        this.busy.delete(job);
    }

    private finish(job: Address, worker: SearchWorker, reply: Uint8Array | undefined): void {
        if (this.busy.get(job) !== worker) return;

        this.busy.delete(job);
        if (reply !== undefined && this.idle === undefined) this.idle = worker;
        else worker.terminate();
        if (reply === undefined) this.runtime.c.qp_web_take_reply(job, 0, 0);
        else
            this.runtime.withCopy(reply, (data) => this.runtime.c.qp_web_take_reply(job, data, reply.length));
    }
}
