#include "model/problem.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"

/*
 * These keep reports readable, and small, when a generated file repeats one error a million times.
 */
enum {
    MOST_LISTED = 1000,
    LONGEST_MESSAGE = 1000, /* in characters */
};

const char *qp_check_severity(const QpCheck *check)
{
    return check->severity == QP_SEVERITY_WARNING ? "warning" : "error";
}

static void clear_problem(gpointer problem)
{
    g_free(((QpProblem *)problem)->message);
    g_clear_pointer(&((QpProblem *)problem)->record, qp_record_unref);
}

QpProblems *qp_problems_new(void)
{
    QpProblems *self = g_new0(QpProblems, 1);
    self->listed = g_array_new(FALSE, FALSE, sizeof(QpProblem));
    g_array_set_clear_func(self->listed, clear_problem);
    return self;
}

void qp_problems_free(QpProblems *self)
{
    g_array_unref(self->listed);
    g_free(self);
}

bool qp_problems_full(const QpProblems *self)
{
    return self->listed->len >= MOST_LISTED;
}

static void keep(QpProblems *self, QpProblem problem)
{
    if (problem.record != NULL)
        qp_record_ref(problem.record);
    g_array_append_val(self->listed, problem);
}

/*
 * Shortens a message that is too long. The middle is cut, since a long quoted name is followed by
 * the cause.
 */
static char *shorten(const char *message)
{
    glong length = g_utf8_validate(message, -1, NULL) ? g_utf8_strlen(message, -1) : 0;
    if (length <= LONGEST_MESSAGE)
        return g_strdup(message);

    g_autofree char *start = g_utf8_substring(message, 0, LONGEST_MESSAGE / 2);
    return g_strconcat(start, "…", g_utf8_offset_to_pointer(message, length - LONGEST_MESSAGE / 2),
                       NULL);
}

G_GNUC_PRINTF(3, 0)
static void add(QpProblems *self, QpProblem problem, const char *format, va_list arguments)
{
    if (problem.check->severity == QP_SEVERITY_WARNING)
        self->warnings++;
    else
        self->errors++;
    if (qp_problems_full(self))
        return;

    g_autofree char *message = g_strdup_vprintf(format, arguments);
    g_autofree char *shortened = shorten(message);
    problem.message = qp_text_printable(shortened);
    keep(self, problem);
}

void qp_problems_add(QpProblems *self, const QpCheck *check, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(self, (QpProblem){check, line, QP_NO_CELL}, format, arguments);
    va_end(arguments);
}

void qp_problems_add_at(QpProblems *self, const QpCheck *check, int line, QpCell cell,
                        const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(self, (QpProblem){check, line, cell}, format, arguments);
    va_end(arguments);
}

void qp_problems_add_for(QpProblems *self, const QpCheck *check, const QpRecord *record,
                         const char *format, ...)
{
    const QpField *first = record->type->fields;
    QpCell cell =
        first->kind == QP_FIELD_CELL ? *(const QpCell *)qp_record_value(record, first) : QP_NO_CELL;
    va_list arguments;
    va_start(arguments, format);
    add(self, (QpProblem){check, record->line, cell, record->file, .record = (QpRecord *)record},
        format, arguments);
    va_end(arguments);
}

void qp_problems_append(QpProblems *self, const QpProblems *other, const char *file)
{
    self->errors += other->errors;
    self->warnings += other->warnings;
    for (guint i = 0; i < other->listed->len && !qp_problems_full(self); i++) {
        QpProblem problem = *qp_problems_get(other, i);
        problem.message = g_strdup(problem.message);
        problem.file = problem.file != NULL ? problem.file : file;
        keep(self, problem);
    }
}

static bool are_equal(const QpProblem *a, const QpProblem *b)
{
    return a->check == b->check && a->line == b->line && g_str_equal(a->message, b->message) &&
           (a->file == b->file ||
            (a->file != NULL && b->file != NULL && qp_file_is_same(a->file, b->file)));
}

static bool lists(const QpProblems *self, const QpProblem *problem)
{
    for (guint i = 0; i < self->listed->len; i++) {
        if (are_equal(qp_problems_get(self, i), problem))
            return true;
    }
    return false;
}

void qp_problems_subtract(QpProblems *self, const QpProblems *other)
{
    for (guint i = self->listed->len; i-- > 0;) {
        const QpProblem *problem = qp_problems_get(self, i);
        if (!lists(other, problem))
            continue;
        if (problem->check->severity == QP_SEVERITY_WARNING)
            self->warnings--;
        else
            self->errors--;
        g_array_remove_index(self->listed, i);
    }
}

void qp_problems_append_new(QpProblems *self, const QpProblems *other, const char *file)
{
    g_autoptr(QpProblems) added = qp_problems_new();

    qp_problems_append(added, other, file);
    qp_problems_subtract(added, self);
    qp_problems_append(self, added, NULL);
}

void qp_problems_prefix(QpProblems *self, const char *prefix)
{
    for (guint i = 0; i < self->listed->len; i++) {
        QpProblem *problem = &g_array_index(self->listed, QpProblem, i);
        g_autofree char *old = problem->message;
        problem->message = g_strconcat(prefix, old, NULL);
    }
}

void qp_problems_add_unreadable(QpProblems *self, const GError *error)
{
    if (g_error_matches(error, QP_ERROR, QP_ERROR_LIMIT))
        qp_problems_add(self, &qp_limit_check, 0, "%s", error->message);
    else
        qp_problems_add(self, &qp_unreadable_check, 0, _("cannot read it: %s"), error->message);
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    int by_file = g_strcmp0(((const QpProblem *)a)->file, ((const QpProblem *)b)->file);
    return by_file != 0 ? by_file : ((const QpProblem *)a)->line - ((const QpProblem *)b)->line;
}

void qp_problems_sort_by_line(QpProblems *self)
{
    g_array_sort(self->listed, compare_lines);
}

char *qp_problems_to_text(const QpProblems *self, const char *file, guint most)
{
    g_autofree char *name = qp_text_printable(file);
    GString *text = g_string_new(NULL);
    guint shown = MIN(most, self->listed->len);

    for (guint i = 0; i < shown; i++) {
        const QpProblem *problem = qp_problems_get(self, i);
        g_autofree char *place = qp_text_printable(problem->file != NULL ? problem->file : file);
        g_string_append(text, place);
        if (problem->line > 0)
            g_string_append_printf(text, ":%d", problem->line);
        g_string_append_printf(text, ": %s: %s [%s]\n", qp_check_severity(problem->check),
                               problem->message, problem->check->name);
    }

    guint more = self->errors + self->warnings - shown;
    if (more > 0) {
        g_string_append_printf(
            text, ngettext("%s: and %u more problem\n", "%s: and %u more problems\n", more), name,
            more);
    }
    return g_string_free(text, FALSE);
}
