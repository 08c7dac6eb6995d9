#include "formats/file-kind.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "formats/image-format.h"
#include "formats/pack.h"
#include "formats/sokoban/file.h"
#include "formats/web-page.h"
#include "formats/xml-stream.h"
#include "formats/zip.h"

static const struct {
    const char *name;
    const char *root; /* of its XML, or NULL */
} kinds[] = {
    [QP_FILE_OTHER] = {N_("a file of another kind")},
    [QP_FILE_EMPTY] = {N_("an empty file")},
    [QP_FILE_LEVEL] = {N_("a level"), "level"},
    [QP_FILE_LIBRARY] = {N_("a library"), "library"},
    [QP_FILE_CAMPAIGN] = {N_("a game's list of levels"), "game"},
    [QP_FILE_PACK] = {N_("a pack")},
    [QP_FILE_WEB_PAGE] = {N_("an exported web page")},
    [QP_FILE_ZIPPED_PAGE] = {N_("an exported web page in a zip")},
    [QP_FILE_SOKOBAN_LEVEL] = {N_("a single Sokoban level")},
    [QP_FILE_SOKOBAN_COLLECTION] = {N_("a Sokoban collection")},
    [QP_FILE_TILED_MAP] = {N_("a Tiled map"), "map"},
    [QP_FILE_PNG] = {N_("a PNG image")},
};

const char *qp_file_kind_name(QpFileKind kind)
{
    return _(kinds[kind].name);
}

/*
 * Other programs also have a <level> or a <map>, so the root must have the format's own attribute.
 */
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
    if (g_bytes_get_size(contents) == 0)
        return QP_FILE_EMPTY;
    if (qp_bytes_are_zip(contents))
        return qp_bytes_are_zipped_page(contents) ? QP_FILE_ZIPPED_PAGE : QP_FILE_PACK;
    if (qp_bytes_are_exported_page(contents))
        return QP_FILE_WEB_PAGE;
    if (qp_image_is_png(contents))
        return QP_FILE_PNG;

    g_autoptr(QpProblems) ignored = qp_problems_new();
    QpFileKind kind = QP_FILE_OTHER;
    qp_xml_stream(contents, &(QpXmlHandler){.open = classify_root}, &kind, ignored);
    guint n_levels = kind == QP_FILE_OTHER ? qp_sokoban_count_levels(contents) : 0;
    if (n_levels > 0)
        return n_levels > 1 ? QP_FILE_SOKOBAN_COLLECTION : QP_FILE_SOKOBAN_LEVEL;
    return kind;
}

static guint count_filled_lines(const char *text, gsize size)
{
    guint count = 0;
    bool is_filled = false;

    for (gsize i = 0; i < size; i++) {
        bool is_visible = text[i] != '\0' && !g_ascii_isspace(text[i]);
        count += is_visible && !is_filled;
        is_filled = (is_filled || is_visible) && text[i] != '\n' && text[i] != '\r';
    }
    return count;
}

/* Returns whether at least half of the lines are rows of boards, or saved games. */
static bool is_mostly_boards(GBytes *contents)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpSokobanFile) file = qp_sokoban_file_read(contents, ignored);
    guint n_lines = 0;

    for (guint i = 0; file != NULL && i < file->set->puzzles->len; i++) {
        const QpPuzzle *puzzle = file->set->puzzles->pdata[i];
        n_lines += puzzle->rows->len;
        for (guint j = 0; j < puzzle->saved_games->len; j++) {
            const GString *moves = ((const QpSavedGame *)puzzle->saved_games->pdata[j])->moves;
            n_lines += count_filled_lines(moves->str, moves->len);
        }
    }
    return 2 * n_lines >=
           count_filled_lines(g_bytes_get_data(contents, NULL), g_bytes_get_size(contents));
}

static bool is_named_as_sokoban(const char *path)
{
    return qp_text_has_any_suffix(path, (const char *[]){".xsb", ".sok", ".hsb", ".slc", NULL});
}

QpFileKind qp_file_kind_of_path(const char *path)
{
    if (qp_file_is_zip(path) && qp_file_is_zipped_page(path))
        return QP_FILE_ZIPPED_PAGE;
    if (qp_file_is_zip(path))
        return qp_file_is_minimal_pack(path) ? QP_FILE_PACK : QP_FILE_OTHER;
    if (qp_file_is_exported_page(path))
        return QP_FILE_WEB_PAGE;

    g_autoptr(GBytes) contents = qp_file_read_unlogged(path);
    QpFileKind kind = contents != NULL ? qp_file_kind_of_contents(contents) : QP_FILE_OTHER;
    bool has_boards = kind == QP_FILE_SOKOBAN_LEVEL || kind == QP_FILE_SOKOBAN_COLLECTION;

    /* A file of notes with a board sketched in it is not a Sokoban file. */
    return has_boards && !is_named_as_sokoban(path) && !is_mostly_boards(contents) ? QP_FILE_OTHER
                                                                                   : kind;
}
