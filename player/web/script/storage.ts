// Keeps progress and settings in the browser's storage, or in memory if that is denied.

/** A browser that denies storage either throws or gives null. */
function openLocalStorage(): Storage | null {
    try {
        return window.localStorage;
    } catch {
        return null;
    }
}

export class Store {
    private readonly storage = openLocalStorage();
    private readonly memory = new Map<string, string>();

    get isPersistent(): boolean {
        return this.storage !== null;
    }

    load(key: string): string | undefined {
        return this.storage?.getItem(key) ?? this.memory.get(key);
    }

    /** `undefined` deletes the key. Returns false if the storage is full. */
    save(key: string, text: string | undefined): boolean {
        try {
            if (text === undefined) this.storage?.removeItem(key);
            else this.storage?.setItem(key, text);
        } catch {
            return false;
        }
        if (text === undefined) this.memory.delete(key);
        else if (!this.isPersistent) this.memory.set(key, text);
        return true;
    }
}
