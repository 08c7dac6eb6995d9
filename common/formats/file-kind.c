#include "formats/file-kind.h"

#include "base/file.h"
#include "base/i18n.h"
#include "formats/collection.h"
#include "formats/pack.h"
#include "formats/xml-stream.h"
#include "formats/zip.h"

#include <string.h>

static const struct {
    const char *name;
    const char *root; /* of its XML, or NULL */
} kinds[] = {
    [QP_FILE_OTHER] = {N_("a file of another kind")},
    [QP_FILE_EMPTY] = {N_("an empty file")},
    [QP_FILE_LEVEL] = {N_("a level"), "level"},
    [QP_FILE_LIBRARY] = {N_("a library"), "library"},
    [QP_FILE_GAME] = {N_("a game's list of levels"), "game"},
    [QP_FILE_PACK] = {N_("a pack")},
    [QP_FILE_SOKOBAN_LEVEL] = {N_("a single Sokoban level")},
    [QP_FILE_SOKOBAN_COLLECTION] = {N_("a Sokoban collection")},
    [QP_FILE_TILED_MAP] = {N_("a Tiled map"), "map"},
    [QP_FILE_PNG] = {N_("a PNG image")},
};

const char *qp_file_kind_name(QpFileKind kind)
{
    return _(kinds[kind].name);
}

/* Other programs have a <level> or a <map> too, so the attribute that marks the format counts. */
static bool classify_root(gpointer result, const QpXmlTag *root)
{
    for (QpFileKind kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        const char *mark = kind == QP_FILE_TILED_MAP ? "orientation" : "format";
        if (g_strcmp0(kinds[kind].root, root->name) == 0 && qp_xml_attribute(root, mark) != NULL)
            *(QpFileKind *)result = kind;
    }
    return false;
}

QpFileKind qp_file_kind_of_contents(GBytes *contents)
{
    static const char png_signature[] = "\x89PNG\r\n\x1a\n";
    gsize size = 0;
    const char *data = g_bytes_get_data(contents, &size);

    if (size == 0)
        return QP_FILE_EMPTY;
    if (qp_bytes_are_zip(contents))
        return QP_FILE_PACK;
    if (size >= strlen(png_signature) && memcmp(data, png_signature, strlen(png_signature)) == 0)
        return QP_FILE_PNG;

    g_autoptr(QpProblems) ignored = qp_problems_new();
    QpFileKind kind = QP_FILE_OTHER;
    qp_xml_stream(contents, &(QpXmlHandler){.open = classify_root}, &kind, ignored);
    guint n_levels = kind == QP_FILE_OTHER ? qp_sokoban_count_levels(contents) : 0;
    if (n_levels > 0)
        return n_levels > 1 ? QP_FILE_SOKOBAN_COLLECTION : QP_FILE_SOKOBAN_LEVEL;
    return kind;
}

QpFileKind qp_file_kind_of_path(const char *path)
{
    if (qp_file_is_zip(path))
        return qp_file_is_pack(path) ? QP_FILE_PACK : QP_FILE_OTHER;

    g_autoptr(GBytes) contents = qp_file_peek(path);
    return contents != NULL ? qp_file_kind_of_contents(contents) : QP_FILE_OTHER;
}
