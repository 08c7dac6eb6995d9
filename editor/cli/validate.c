/* `qipan validate`: finds the levels under the given paths and checks each. */
#include "cli/command.h"

#include "analysis/budget.h"
#include "base/i18n.h"
#include "cli/walk.h"
#include "formats/collection.h"

#include "cli/validate.h"

typedef struct {
    QpReport *report;
    QpReview review;
    GHashTable *files; /* their identities, since arguments may overlap */
} Search;

static void check_level(Search *search, const QpLevel *level, QpProblems *problems)
{
    QpReport *report = search->report;
    g_autofree char *progress = g_strdup_printf(_("Checking level %u…"), report->levels + 1);

    qp_show_progress(progress);
    QpSolutionTally tally = qp_review_level(level, search->review, problems);
    qp_show_progress(NULL);
    report->solutions.found += tally.found;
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

    if (!is_missing && !qp_first_visit(search->files, path))
        return;
    qp_problems_append(problems, refusals, NULL);
    search->report->checked += !is_missing;
    if (level != NULL) {
        QpProblems *own = qp_problems_new();
        check_level(search, level, own);
        qp_report_add(search->report, path, own);
    }
}

static void check_collection(Search *search, const QpCollection *collection, QpProblems *problems)
{
    QpCollectionKind kind = qp_collection_kind(collection);

    search->report->has_collections |= kind != QP_COLLECTION_SINGLE;
    if (kind == QP_COLLECTION_GAME)
        qp_check_listing(collection, problems);
    for (guint i = 0; i < qp_collection_count(collection); i++) {
        g_autoptr(QpProblems) own = qp_problems_new();
        g_autoptr(QpLevel) level =
            kind != QP_COLLECTION_GAME ? qp_collection_open(collection, i, own) : NULL;
        if (kind == QP_COLLECTION_GAME)
            check_chapter(search, collection, i, own);
        else if (level != NULL)
            check_level(search, level, own);
        if (kind == QP_COLLECTION_FOREIGN) {
            g_autofree char *prefix = g_strdup_printf(_("level %u: "), i + 1);
            qp_problems_prefix(own, prefix);
        }
        qp_problems_append(problems, own, NULL);
    }
}

static void check_file(const char *path, gpointer data)
{
    Search *search = data;
    if (!qp_first_visit(search->files, path))
        return;

    QpProblems *problems = qp_problems_new();
    g_autoptr(QpCollection) collection = qp_collection_load(path, problems);
    if (collection != NULL)
        check_collection(search, collection, problems);
    search->report->checked++;
    qp_report_add(search->report, collection != NULL ? qp_collection_path(collection) : path,
                  problems);
}

static void complain(const char *path, QpProblems *problems, gpointer search)
{
    qp_report_add(((Search *)search)->report, path, problems);
}

void qp_validate_paths(const char *const *paths, QpReview review, QpReport *report)
{
    g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Search search = {report, review, files};

    for (const char *const *path = paths; *path != NULL; path++)
        qp_walk(&(QpWalk){true, check_file, complain, &search}, *path);
}

QpExitStatus qp_command_validate(GStrv *arguments)
{
    g_autofree char *format = NULL;
    g_auto(GStrv) paths = NULL;
    g_autofree char *time = NULL;
    gboolean strict = FALSE;
    gboolean solves = FALSE;
    const GOptionEntry options[] = {
        {"format", 0, 0, G_OPTION_ARG_STRING, &format, N_("How to report (text)"),
         "text|json|github|junit"},
        {"strict", 0, 0, G_OPTION_ARG_NONE, &strict, N_("Fail on warnings too")},
        {"solve", 0, 0, G_OPTION_ARG_NONE, &solves,
         N_("Search where no recording proves a win against today's computer")},
        {"time", 0, 0, G_OPTION_ARG_STRING, &time, N_("The time for each search (10)"),
         N_("SECONDS")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths},
        G_OPTION_ENTRY_NULL,
    };
    static const QpReportPrinter printers[] = {qp_report_print_text, qp_report_print_json,
                                               qp_report_print_github, qp_report_print_junit};
    int printer = 0;
    double seconds = QP_USUAL_SECONDS;

    if (!qp_parse_options(arguments, _("PATH..."),
                          _("Checks level files and folders, and replays every solution."),
                          options) ||
        !qp_read_keyword("--format", format,
                         (const char *[]){"text", "json", "github", "junit", NULL}, &printer) ||
        !qp_read_seconds("--time", time, &seconds))
        return QP_EXIT_USAGE;
    if (paths == NULL)
        return qp_usage_error(_("name at least one file or folder"));
    if (time != NULL && !solves)
        return qp_usage_error(_("--time is only for --solve"));
    if (printers[printer] != qp_report_print_text)
        qp_i18n_disable();

    g_autoptr(QpReport) report = qp_report_new(strict);
    qp_validate_paths((const char *const *)paths, (QpReview){true, true, solves ? seconds : 0},
                      report);
    printers[printer](report);
    return qp_report_passes(report) ? QP_EXIT_SUCCESS : QP_EXIT_BAD_INPUT;
}
