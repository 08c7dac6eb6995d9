#include "cli/file-walk.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "formats/campaign-file.h"
#include "formats/collection.h"
#include "formats/pack.h"
#include "formats/xml-stream.h"

#include <string.h>

bool qp_first_visit(GHashTable *visited, const char *path)
{
    char *key = qp_file_key(path);
    return key == NULL || g_hash_table_add(visited, key);
}

bool qp_is_named_as_campaign(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return g_ascii_strcasecmp(name, QP_CAMPAIGN_FILE) == 0;
}

/*
 * Returns whether a file starts with one of our root tags. This recognises XML that is too large to
 * read, or is broken at or before its root.
 */
static bool begins_like_ours(const char *path)
{
    g_autoptr(GBytes) start = qp_file_read_start(path);
    if (start == NULL || g_bytes_get_size(start) == 0)
        return false;

    g_autofree char *text =
        g_utf8_make_valid(g_bytes_get_data(start, NULL), (gssize)g_bytes_get_size(start));
    return g_regex_match_simple("<(level|library|game)\\s([^<]*\\s)?(format|rules)\\s*=", text, 0,
                                0);
}

static bool is_our_xml(const char *path)
{
    g_autoptr(GBytes) bytes = qp_file_read(path, NULL);
    if (bytes != NULL && qp_file_is_qipan_xml(bytes))
        return true;

    g_autofree char *root = bytes != NULL ? qp_xml_root_name(bytes) : NULL;
    return root == NULL && begins_like_ours(path);
}

/*
 * Returns whether to visit a file. One that is named as a level or a campaign is visited whatever
 * it holds, so that a corrupt one is reported.
 */
static bool is_wanted(const char *path, bool wants_all)
{
    static const char *const endings[] = {".level.xml", ".library.xml", ".xsb",        ".sok",
                                          ".hsb",       ".slc",         QP_PACK_SUFFIX};
    g_autofree char *lower = g_ascii_strdown(path, -1);
    bool is_text = wants_all && g_str_has_suffix(lower, ".txt");

    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
        if (g_str_has_suffix(lower, endings[i]) && (wants_all || g_str_has_suffix(lower, ".xml")))
            return true;
    }
    if (g_str_has_suffix(lower, ".xml"))
        return qp_is_named_as_campaign(path) || is_our_xml(path);

    g_autoptr(GBytes) bytes = is_text ? qp_file_read(path, NULL) : NULL;
    return bytes != NULL && qp_file_has_boards(bytes);
}

/* Returns the paths in a folder, without hidden ones, in an order that no locale changes. */
static GPtrArray *list_folder(const char *path, GError **error)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, error);
    if (folder == NULL)
        return NULL;

    GPtrArray *entries = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = g_dir_read_name(folder); name != NULL; name = g_dir_read_name(folder)) {
        if (name[0] != '.')
            g_ptr_array_add(entries, g_build_filename(path, name, NULL));
    }
    qp_text_sort(entries);
    return entries;
}

/*
 * Searches a folder, and returns how many files it visited. `folders` holds those already entered,
 * since links may form a loop.
 */
static guint walk_folder(const QpFileWalk *walk, const char *path, GHashTable *folders)
{
    if (!qp_first_visit(folders, path))
        return 0;

    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) entries = list_folder(path, &error);
    guint found = 0;
    if (entries == NULL) {
        QpProblems *problems = qp_problems_new();
        qp_problems_add_unreadable(problems, error);
        walk->report_problems(path, problems, walk->data);
        return 0;
    }

    for (guint i = 0; i < entries->len; i++) {
        const char *entry = entries->pdata[i];
        if (qp_file_is_special(entry)) {
            found += g_file_test(entry, G_FILE_TEST_IS_DIR) ? walk_folder(walk, entry, folders) : 0;
        } else if (is_wanted(entry, walk->wants_all)) {
            walk->visit(entry, walk->data);
            found++;
        }
    }
    return found;
}

void qp_file_walk(const QpFileWalk *walk, const char *path)
{
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
        walk->visit(path, walk->data);
    } else if (walk_folder(walk, path, folders) == 0) {
        QpProblems *problems = qp_problems_new();
        qp_problems_add(problems, &qp_no_files_check, 0,
                        _("there is no level file in this folder"));
        walk->report_problems(path, problems, walk->data);
    }
}
