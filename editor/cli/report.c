#include "cli/report.h"

#include "base/i18n.h"
#include "cli/command.h"
#include "rules/describe.h"

#include <stdio.h>

static void clear_file_report(gpointer data)
{
    QpFileReport *file = data;
    g_free(file->path);
    qp_problems_free(file->problems);
}

QpValidationReport *qp_report_new(bool strict)
{
    QpValidationReport *self = g_new0(QpValidationReport, 1);
    self->files = g_array_new(FALSE, FALSE, sizeof(QpFileReport));
    g_array_set_clear_func(self->files, clear_file_report);
    self->strict = strict;
    return self;
}

void qp_report_free(QpValidationReport *self)
{
    g_array_unref(self->files);
    g_free(self);
}

void qp_report_add(QpValidationReport *self, const char *path, QpProblems *problems)
{
    QpFileReport file = {g_utf8_make_valid(path, -1), problems};
    g_array_append_val(self->files, file);
    self->errors += problems->errors;
    self->warnings += problems->warnings;
}

bool qp_report_passes(const QpValidationReport *self)
{
    return self->errors == 0 && (!self->strict || self->warnings == 0);
}

void qp_report_print_text(const QpValidationReport *self)
{
    for (guint i = 0; i < self->files->len; i++) {
        const QpFileReport *file = &g_array_index(self->files, QpFileReport, i);
        qp_print_problems(stdout, file->problems, file->path);
    }
    qp_report_print_summary(self);
}

void qp_report_print_summary(const QpValidationReport *self)
{
    guint found = self->solutions.found;
    if (found > 0)
        printf(ngettext("The search won %u level that no recording proves.\n",
                        "The search won %u levels that no recording proves.\n", found),
               found);

    guint replayed = self->solutions.replayed;
    guint scripted = self->solutions.scripted;
    if (scripted > 0) {
        printf(ngettext("%u solution wins against scripted replies only.\n",
                        "%u solutions win against scripted replies only.\n", scripted),
               scripted);
    }

    g_autofree char *files =
        g_strdup_printf(ngettext("%u file", "%u files", self->checked), self->checked);
    g_autofree char *solutions =
        g_strdup_printf(ngettext("%u solution", "%u solutions", replayed), replayed);
    g_autofree char *errors =
        g_strdup_printf(ngettext("%u error", "%u errors", self->errors), self->errors);
    g_autofree char *warnings =
        g_strdup_printf(ngettext("%u warning", "%u warnings", self->warnings), self->warnings);
    if (self->has_collections) {
        g_autofree char *only_files = files;
        files = g_strdup_printf(ngettext("%s, %u level", "%s, %u levels", self->levels), only_files,
                                self->levels);
    }
    /* Translators: as in "Checked 2 files and 1 solution: 0 errors, 1 warning." */
    printf(_("Checked %s and %s: %s, %s.\n"), files, solutions, errors, warnings);
}

static void add_problem(json_t *object, const char *path, const QpProblem *problem)
{
    qp_json_add_string(object, "file", problem->file != NULL ? problem->file : path);
    qp_json_add_number(object, "line", (guint)problem->line);
    qp_json_add_string(object, "severity", qp_check_severity(problem->check));
    qp_json_add_string(object, "check", problem->check->name);
    qp_json_add_string(object, "message", problem->message);
    if (qp_cell_is_set(problem->cell))
        qp_json_add_cell(object, "cell", problem->cell);
}

void qp_report_print_json(const QpValidationReport *self)
{
    json_auto_t *object = json_object();

    qp_json_add_bool(object, "ok", qp_report_passes(self));
    qp_json_add_number(object, "files", self->checked);
    qp_json_add_number(object, "levels", self->levels);
    qp_json_add_number(object, "solutions", self->solutions.replayed);
    qp_json_add_number(object, "wins", self->solutions.won);
    qp_json_add_number(object, "scripted_wins", self->solutions.scripted);
    qp_json_add_number(object, "found", self->solutions.found);
    qp_json_add_number(object, "errors", self->errors);
    qp_json_add_number(object, "warnings", self->warnings);

    json_t *problems = qp_json_add_array(object, "problems");
    for (guint i = 0; i < self->files->len; i++) {
        const QpFileReport *file = &g_array_index(self->files, QpFileReport, i);
        for (guint j = 0; j < file->problems->listed->len; j++)
            add_problem(qp_json_append_object(problems), file->path,
                        qp_problems_get(file->problems, j));
    }
    qp_print_json(object);
}
