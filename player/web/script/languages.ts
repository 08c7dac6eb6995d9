// Translates between the browser's language tags and gettext's.

/** Returns the user's languages as a list such as "zh_CN:en_US". Qipan's own texts are in English, so it ends there. */
export function gettextLanguages(tags: readonly string[]): string {
    const names: string[] = [];

    for (const tag of tags) {
        let locale: Intl.Locale;
        try {
            locale = new Intl.Locale(tag).maximize();
        } catch {
            continue; // Some systems report a tag such as "en-US@posix".
        }
        names.push(locale.region === undefined ? locale.language : `${locale.language}_${locale.region}`);
        if (locale.script === "Hans") names.push("zh_CN");
        if (locale.language === "en") break;
    }
    return names.join(":");
}

export function languageTag(gettextName: string): string {
    return gettextName.replace("_", "-");
}

/** gettext numbers a language's plural forms in this order. */
const pluralOrder: readonly Intl.LDMLPluralRule[] = ["zero", "one", "two", "few", "many", "other"];

export function pluralForm(gettextName: string, count: number): number {
    const rules = new Intl.PluralRules(languageTag(gettextName));
    const used = rules.resolvedOptions().pluralCategories;
    return pluralOrder.filter((category) => used.includes(category)).indexOf(rules.select(count));
}
