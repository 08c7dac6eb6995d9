/*
 * Translates from the catalogues that are compiled in. These functions replace those of
 * Emscripten's C library, which cannot open a catalogue.
 */
#include "catalogue.h"

#include "base/embedded.h"
#include "base/i18n.h"
#include "host.h"

#include <libintl.h>
#include <string.h>

extern const QpEmbeddedFile qp_embedded_catalogues[];

/* The start of a .mo file. Each table has an Entry for each message, sorted by the original. */
typedef struct {
    guint32 magic, revision, count, originals, translations;
} Header;

typedef struct {
    guint32 length, offset;
} Entry;

static struct {
    const char *language;
    const char *data; /* NULL for English */
    Header header;
} catalogue;

const char *qp_web_choose_catalogue(void)
{
    for (const char *const *language = qp_i18n_languages(); *language != NULL; language++) {
        g_autofree char *path = g_strconcat("po/", *language, ".mo", NULL);
        g_autoptr(GBytes) bytes = qp_embedded_find(qp_embedded_catalogues, path);
        if (bytes != NULL) {
            catalogue.language = *language;
            catalogue.data = g_bytes_get_data(bytes, NULL); /* The bytes are static. */
            memcpy(&catalogue.header, catalogue.data, sizeof catalogue.header);
            return *language;
        }
    }
    return "en";
}

static Entry entry_at(guint32 table, guint32 index)
{
    Entry entry;

    memcpy(&entry, catalogue.data + table + index * sizeof entry, sizeof entry);
    return entry;
}

static bool find(const char *original, Entry *translation)
{
    for (guint32 low = 0, high = catalogue.header.count; low < high;) {
        guint32 middle = (low + high) / 2;
        int order =
            strcmp(original, catalogue.data + entry_at(catalogue.header.originals, middle).offset);
        if (order == 0) {
            *translation = entry_at(catalogue.header.translations, middle);
            return true;
        }
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return false;
}

char *dcngettext(const char *domain, const char *singular, const char *plural, unsigned long number,
                 int category)
{
    Entry entry;
    if (!find(singular, &entry))
        return (char *)(plural != NULL && number != 1 ? plural : singular);

    /* The plural forms follow each other, with a NUL after each. */
    const char *form = catalogue.data + entry.offset;
    const char *end = form + entry.length;
    guint skipped = plural != NULL ? qp_host_plural_form(catalogue.language, (double)number) : 0;
    for (; skipped > 0 && form + strlen(form) < end; skipped--)
        form += strlen(form) + 1;
    return (char *)form;
}

char *dcgettext(const char *domain, const char *text, int category)
{
    return dcngettext(domain, text, NULL, 1, category);
}

char *dngettext(const char *domain, const char *singular, const char *plural, unsigned long number)
{
    return dcngettext(domain, singular, plural, number, 0);
}

char *dgettext(const char *domain, const char *text)
{
    return dcngettext(domain, text, NULL, 1, 0);
}

char *bindtextdomain(const char *domain, const char *folder)
{
    return (char *)folder;
}
