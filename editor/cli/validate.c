/* `qipan validate`: finds the levels under the given paths and checks each. */
#include "cli/command.h"

#include "base/file.h"
#include "base/i18n.h"
#include "cli/report.h"
#include "formats/collection.h"
#include "formats/game-file.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    QpReport *report;
    GHashTable *files;   /* real paths, since arguments may overlap */
    GHashTable *folders; /* the same below one argument, since links may loop */
    guint found;
} Search;

static bool first_visit(GHashTable *visited, const char *path)
{
    char *real = realpath(path, NULL);
    return real == NULL || g_hash_table_add(visited, real);
}

static void check_level(QpReport *report, const QpLevel *level, QpProblems *problems)
{
    QpSolutionTally tally = qp_validate_level(level, problems);

    report->solutions.replayed += tally.replayed;
    report->solutions.won += tally.won;
    report->solutions.scripted += tally.scripted;
    report->levels += !qp_level_is_library(level);
}

/* A game's levels are files of their own, which a folder's search may come upon too. */
static void check_chapter(Search *search, const QpCollection *game, guint index,
                          QpProblems *problems)
{
    const char *path = qp_collection_path_of(game, index);
    g_autoptr(QpProblems) refusals = qp_problems_new();
    g_autoptr(QpLevel) level = qp_collection_open(game, index, refusals);
    bool is_missing =
        level == NULL && qp_problems_get(refusals, 0)->check == QP_CHECK_MISSING_LEVEL;

    if (!is_missing && !first_visit(search->files, path))
        return;
    qp_problems_append(problems, refusals, NULL);
    search->report->checked += !is_missing;
    if (level != NULL) {
        QpProblems *own = qp_problems_new();
        check_level(search->report, level, own);
        qp_report_add(search->report, path, own);
    }
}

static void check_collection(Search *search, const QpCollection *collection, QpProblems *problems)
{
    QpCollectionKind kind = qp_collection_kind(collection);

    search->report->has_collections |= kind != QP_COLLECTION_SINGLE;
    if (kind == QP_COLLECTION_GAME)
        qp_game_check(qp_collection_about(collection), problems);
    for (guint i = 0; i < qp_collection_count(collection); i++) {
        g_autoptr(QpProblems) own = qp_problems_new();
        g_autoptr(QpLevel) level =
            kind != QP_COLLECTION_GAME ? qp_collection_open(collection, i, own) : NULL;
        if (kind == QP_COLLECTION_GAME)
            check_chapter(search, collection, i, own);
        else if (level != NULL)
            check_level(search->report, level, own);
        if (kind == QP_COLLECTION_FOREIGN) {
            g_autofree char *prefix = g_strdup_printf(_("level %u: "), i + 1);
            qp_problems_prefix(own, prefix);
        }
        qp_problems_append(problems, own, NULL);
    }
}

static void check_file(Search *search, const char *path)
{
    search->found++;
    if (!first_visit(search->files, path))
        return;

    QpProblems *problems = qp_problems_new();
    g_autoptr(QpCollection) collection = qp_collection_load(path, problems);
    if (collection != NULL)
        check_collection(search, collection, problems);
    search->report->checked++;
    qp_report_add(search->report, path, problems);
}

/* A file named as a level counts whatever is in it, so that a wrecked one cannot slip by. */
static bool is_wanted(const char *path)
{
    static const char *const endings[] = {".level.xml", ".library.xml", ".xsb",
                                          ".sok",       ".hsb",         ".slc"};
    g_autofree char *lower = g_ascii_strdown(path, -1);
    bool is_special =
        g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR);
    bool is_text = g_str_has_suffix(lower, ".txt");

    for (gsize i = 0; !is_special && i < G_N_ELEMENTS(endings); i++) {
        if (g_str_has_suffix(lower, endings[i]))
            return true;
    }
    if (is_special || !(is_text || g_str_has_suffix(lower, ".xml")))
        return false;

    g_autoptr(GBytes) bytes = qp_file_read(path, NULL);
    return bytes != NULL && (is_text ? qp_file_has_boards(bytes) : qp_file_is_ours(bytes));
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* The paths in a folder, without hidden ones, in an order that no locale changes. */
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
    g_ptr_array_sort(entries, compare_paths);
    return entries;
}

static void check_folder(Search *search, const char *path)
{
    if (!first_visit(search->folders, path))
        return;

    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) entries = list_folder(path, &error);
    if (entries == NULL) {
        QpProblems *problems = qp_problems_new();
        qp_problems_add_unreadable(problems, error);
        qp_report_add(search->report, path, problems);
        return;
    }

    for (guint i = 0; i < entries->len; i++) {
        const char *entry = entries->pdata[i];
        if (g_file_test(entry, G_FILE_TEST_IS_DIR))
            check_folder(search, entry);
        else if (is_wanted(entry))
            check_file(search, entry);
    }
}

static void check_path(Search *search, const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
        check_file(search, path);
        return;
    }

    search->found = 0;
    g_hash_table_remove_all(search->folders);
    check_folder(search, path);
    if (search->found == 0) {
        QpProblems *problems = qp_problems_new();
        qp_problems_add(problems, QP_CHECK_NO_FILES, 0, _("there is no level file in this folder"));
        qp_report_add(search->report, path, problems);
    }
}

QpExitStatus qp_command_validate(GStrv *arguments)
{
    g_autofree char *format = NULL;
    g_auto(GStrv) paths = NULL;
    gboolean strict = FALSE;
    const GOptionEntry options[] = {
        {"format", 0, 0, G_OPTION_ARG_STRING, &format, N_("Report as text (the default) or json"),
         N_("FORMAT")},
        {"strict", 0, 0, G_OPTION_ARG_NONE, &strict, N_("Fail on warnings too")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths},
        G_OPTION_ENTRY_NULL,
    };

    if (!qp_parse_options(arguments, _("PATH..."),
                          _("Checks level files and folders, and replays every solution."),
                          options))
        return QP_EXIT_USAGE;
    if (paths == NULL)
        return qp_usage_error(_("name at least one file or folder"));

    QpReportPrinter print = qp_report_print_text;
    if (format != NULL && g_ascii_strcasecmp(format, "json") == 0) {
        print = qp_report_print_json;
        qp_i18n_disable();
    } else if (format != NULL && g_ascii_strcasecmp(format, "text") != 0) {
        return qp_usage_error(_("unknown format \"%s\"; expected text or json"), format);
    }

    g_autoptr(QpReport) report = qp_report_new(strict);
    g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    Search search = {report, files, folders};
    for (char **path = paths; *path != NULL; path++)
        check_path(&search, *path);
    print(report);
    return qp_report_passes(report) ? QP_EXIT_SUCCESS : QP_EXIT_BAD_INPUT;
}
