// Keeps progress and settings in the browser's storage, or in memory if that is denied.

type Entries = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** A browser that denies storage either throws or gives null. */
function openLocalStorage(): Storage | null {
    try {
        return window.localStorage;
    } catch {
        return null;
    }
}

function createEntriesInMemory(): Entries {
    const entries = new Map<string, string>();

    return {
        getItem: (key) => entries.get(key) ?? null,
        setItem: (key, text) => void entries.set(key, text),
        removeItem: (key) => void entries.delete(key),
    };
}

export class Store {
    readonly isPersistent: boolean;
    private readonly entries: Entries;

    constructor() {
        const storage = openLocalStorage();

        this.isPersistent = storage !== null;
        this.entries = storage ?? createEntriesInMemory();
    }

    load(key: string): string | undefined {
        return this.entries.getItem(key) ?? undefined;
    }

    /** `undefined` deletes the key. Returns false if the storage is full. */
    save(key: string, text: string | undefined): boolean {
        try {
            if (text === undefined) this.entries.removeItem(key);
            else this.entries.setItem(key, text);
            return true;
        } catch {
            return false;
        }
    }
}
