// Gets the user's files into the page, and offers files for saving.
import { create, elementById } from "./dom";
import type { Runtime } from "./runtime";

/** A file with its path among those that were chosen or dropped together. */
export interface UserFile {
    path: string;
    file: File;
}

export function writeFile(runtime: Runtime, path: string, contents: Uint8Array): void {
    runtime.withCopy(path, (name) =>
        runtime.withCopy(contents, (data) => runtime.c.qp_web_write_file(name, data, contents.length)),
    );
}

/** `use` is not called if the user cancels. */
export function chooseFiles(isMultiple: boolean, use: (files: UserFile[]) => void): void {
    const input = elementById("file-chooser") as HTMLInputElement;

    input.multiple = isMultiple;
    input.value = "";
    input.onchange = () => use(Array.from(input.files ?? [], (file) => ({ path: file.name, file })));
    input.click();
}

export function saveFile(name: string, text: string): void {
    const link = create("a");

    link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    link.download = name;
    link.click();
}

async function listEntry(entry: FileSystemEntry, files: UserFile[]): Promise<void> {
    if (entry.isFile) {
        const file = await new Promise<File>((resolve, reject) =>
            (entry as FileSystemFileEntry).file(resolve, reject),
        );
        files.push({ path: entry.fullPath.slice(1), file });
        return;
    }

    // A reader returns a long folder in several batches, and then an empty one.
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    for (;;) {
        const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
            reader.readEntries(resolve, reject),
        );
        if (batch.length === 0) return;
        for (const child of batch) if (!child.name.startsWith(".")) await listEntry(child, files);
    }
}

async function listHandle(handle: FileSystemHandle, path: string, files: UserFile[]): Promise<void> {
    if (handle instanceof FileSystemFileHandle) {
        files.push({ path, file: await handle.getFile() });
        return;
    }
    for await (const [name, child] of handle as FileSystemDirectoryHandle) {
        if (!name.startsWith(".")) await listHandle(child, `${path}/${name}`, files);
    }
}

/** Chromium has handles, and cannot read a folder's entries on a page from file://. */
type DroppedItem = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

/** Returns the files that were dropped, with those in any folders. */
export async function droppedFiles(transfer: DataTransfer): Promise<UserFile[]> {
    // The items can be read only during the event.
    const items = Array.from(transfer.items, (item: DroppedItem) => {
        const entry = item.webkitGetAsEntry();
        return {
            entry,
            file: item.getAsFile(),
            folder: entry?.isDirectory ? item.getAsFileSystemHandle?.() : undefined,
        };
    });
    const files: UserFile[] = [];

    for (const { entry, file, folder } of items) {
        const handle = await folder?.catch(() => null);
        if (handle) await listHandle(handle, handle.name, files);
        else if (entry?.isDirectory) await listEntry(entry, files);
        else if (file !== null) files.push({ path: file.name, file });
    }
    return files;
}

/** The kinds of file, in the order in which one is preferred for opening. The others are its parts. */
const openingOrder = [
    /(^|\/)game\.xml$/,
    /\.qipan$/i,
    /\.level\.xml$/i,
    /\.(xsb|sok|hsb|slc)$/i,
    /(?<!\.library)\.xml$/i,
    /\.txt$/i,
    /^/,
];

export function fileToOpen(files: readonly UserFile[]): UserFile | undefined {
    const depth = ({ path }: UserFile): number => path.split("/").length;
    const sorted = [...files].sort((a, b) => depth(a) - depth(b) || a.path.localeCompare(b.path));

    return openingOrder.flatMap((pattern) => sorted.filter(({ path }) => pattern.test(path))).at(0);
}
