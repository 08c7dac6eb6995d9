// Opens the games and the progress files that the user chooses or drops.
import type { Messages } from "./dialogs";
import { droppedFiles, fileToOpen, writeFile, type UserFile } from "./files";
import type { Runtime } from "./runtime";
import type { Texts } from "./screen";

/**
 * A file is cut off just past the limit in common/base/limits.h, at which the C code refuses it, so
 * that a video that is dropped by mistake cannot use up the memory.
 */
const maxFileSize = 64 * 1024 * 1024 + 1;
const maxPackSize = 512 * 1024 * 1024;

/**
 * Opened files are put under these empty folders. A path such as "../art/a.png" then stays inside
 * the folder that was made for those files.
 */
const spareFolders = "1/2/3/";

export class FileOpener {
    private openedCount = 0;

    constructor(
        private readonly runtime: Runtime,
        private readonly texts: Texts,
        private readonly messages: Messages,
    ) {}

    /** Without this, a browser would leave the game to show a file that is dropped on it. */
    takeDrops(opensGames: boolean): void {
        addEventListener("dragover", (event) => event.preventDefault());
        addEventListener("drop", (event) => {
            event.preventDefault();
            if (event.dataTransfer === null) return;
            droppedFiles(event.dataTransfer).then(
                (files) => {
                    const isProgress = files.length === 1 && files[0].path.toLowerCase().endsWith(".json");
                    if (isProgress) return this.importProgress(files);
                    if (opensGames) return this.open(files);
                    if (files.length > 0) this.messages.show(this.texts.oneGameHeading, this.texts.oneGame);
                    return undefined;
                },
                (error: unknown) => this.messages.show(this.texts.unreadable, String(error)),
            );
        });
    }

    /** Each choice gets a folder of its own, so that no level finds the libraries of an earlier one. */
    async open(files: readonly UserFile[]): Promise<void> {
        const main = fileToOpen(files);
        const root = `/opened/${++this.openedCount}/`;
        const folder = root + spareFolders;
        if (main === undefined) return;

        for (const userFile of files) {
            const contents = await this.read(
                userFile,
                /\.(qipan|zip)$/i.test(main.path) && userFile === main ? maxPackSize : maxFileSize,
            );
            if (contents === undefined) return;
            writeFile(this.runtime, folder + userFile.path, contents);
        }
        if (/\.xml$/i.test(main.path)) this.arrange(folder + main.path, root);
        this.runtime.withCopy(folder + main.path, (path) => this.runtime.c.qp_web_open(path, 0));
    }

    async importProgress(files: readonly UserFile[]): Promise<void> {
        const { runtime } = this;
        const chosen = files.at(0);
        const contents = chosen && (await this.read(chosen, maxFileSize));
        if (chosen === undefined || contents === undefined) return;

        runtime.withCopy(chosen.file.name, (name) =>
            runtime.withCopy(contents, (data) =>
                runtime.c.qp_web_import_progress(name, data, contents.length),
            ),
        );
    }

    private arrange(mainPath: string, rootPath: string): void {
        const { runtime, texts } = this;
        const missing = runtime.optionalText(
            runtime.withCopy(mainPath, (path) =>
                runtime.withCopy(rootPath, (root) => runtime.c.qp_web_arrange_files(path, root)),
            ),
        );

        if (missing !== undefined) this.messages.show(texts.missingHeading, `${missing}\n${texts.missing}`);
    }

    private async read({ path, file }: UserFile, maxSize: number): Promise<Uint8Array | undefined> {
        try {
            return new Uint8Array(await file.slice(0, maxSize).arrayBuffer());
        } catch (error) {
            this.messages.show(this.texts.unreadable, `${path}: ${String(error)}`);
            return undefined;
        }
    }
}
