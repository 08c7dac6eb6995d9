/* `qipan validate`: checks the levels under the given paths, and prints the report. */
#include "cli/command.h"

#include "base/i18n.h"
#include "cli/check-paths.h"

QpExitStatus qp_command_validate(GStrv *arguments)
{
    g_autofree char *format = NULL;
    g_auto(GStrv) paths = NULL;
    g_autofree char *time = NULL;
    g_autofree char *nodes = NULL;
    g_autofree char *jobs = NULL;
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
        {"nodes", 0, 0, G_OPTION_ARG_STRING, &nodes,
         N_("Limit each search by nodes, and not by time"), "N"},
        {"jobs", 0, 0, G_OPTION_ARG_STRING, &jobs, N_("Levels at once (one for each processor)"),
         "N"},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths},
        G_OPTION_ENTRY_NULL,
    };
    static const QpReportPrinter printers[] = {qp_report_print_text, qp_report_print_json,
                                               qp_report_print_github, qp_report_print_junit};
    int printer = 0;
    guint64 n_jobs = 0;
    QpSearchLimit limit;

    if (!qp_parse_options(arguments, _("PATH..."),
                          _("Checks level files and folders, and replays every solution."),
                          options) ||
        !qp_read_keyword("--format", format,
                         (const char *[]){"text", "json", "github", "junit", NULL}, &printer) ||
        !qp_read_search_limit(time, nodes, &limit) || !qp_read_number("--jobs", jobs, 1, &n_jobs))
        return QP_EXIT_USAGE;
    if (paths == NULL)
        return qp_usage_error(_("name at least one file or folder"));
    if (time != NULL && !solves)
        return qp_usage_error(_("--time is only for --solve"));
    if (nodes != NULL && !solves)
        return qp_usage_error(_("--nodes is only for --solve"));
    if (printers[printer] != qp_report_print_text)
        qp_i18n_disable();

    g_autoptr(QpValidationReport) report = qp_report_new(strict);
    qp_check_paths(
        (const char *const *)paths,
        (QpValidateOptions){true, true, solves ? limit.seconds : 0, .nodes_to_solve = limit.nodes},
        (guint)n_jobs, report);
    printers[printer](report);
    return qp_report_passes(report) ? QP_EXIT_SUCCESS : QP_EXIT_BAD_INPUT;
}
