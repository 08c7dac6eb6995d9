#include "model/problem.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"

/* A broken generator can repeat one fault a million times; nobody reads past the first ones. */
enum {
    MOST_LISTED = 1000,
    LONGEST_MESSAGE = 1000, /* in characters */
};

static const char *const check_names[QP_N_CHECKS] = {
    [QP_CHECK_NO_FILES] = "no-files",
    [QP_CHECK_UNREADABLE] = "unreadable",
    [QP_CHECK_MALFORMED_XML] = "malformed-xml",
    [QP_CHECK_ENTITY_DECLARATION] = "entity-declaration",
    [QP_CHECK_LIMIT] = "limit",
    [QP_CHECK_NOT_A_LEVEL] = "not-a-level",
    [QP_CHECK_NEWER_FORMAT] = "newer-format",
    [QP_CHECK_UNKNOWN_RULES] = "unknown-rules",
    [QP_CHECK_UNKNOWN_ELEMENT] = "unknown-element",
    [QP_CHECK_UNKNOWN_ATTRIBUTE] = "unknown-attribute",
    [QP_CHECK_MISSING_ATTRIBUTE] = "missing-attribute",
    [QP_CHECK_BAD_VALUE] = "bad-value",
    [QP_CHECK_BAD_STRUCTURE] = "bad-structure",
    [QP_CHECK_RAGGED_ROW] = "ragged-row",
    [QP_CHECK_VALUE_RANGE] = "value-range",
    [QP_CHECK_DUPLICATE_ID] = "duplicate-id",
    [QP_CHECK_DUPLICATE_SYMBOL] = "duplicate-symbol",
    [QP_CHECK_MISSING_REFERENCE] = "missing-reference",
    [QP_CHECK_BAD_INCLUDE] = "bad-include",
    [QP_CHECK_INCLUDE_CYCLE] = "include-cycle",
    [QP_CHECK_MISSING_ART] = "missing-art",
    [QP_CHECK_BAD_SKILL] = "bad-skill",
    [QP_CHECK_EMPTY_SKILL] = "empty-skill",
    [QP_CHECK_NO_EFFECT] = "no-effect",
    [QP_CHECK_BAD_CARD] = "bad-card",
    [QP_CHECK_BAD_OBJECTIVE] = "bad-objective",
    [QP_CHECK_BAD_EVENT] = "bad-event",
    [QP_CHECK_EMPTY_EVENT] = "empty-event",
    [QP_CHECK_DEAD_EVENT] = "dead-event",
    [QP_CHECK_NO_ROOM] = "no-room",
    [QP_CHECK_LONE_TEAM] = "lone-team",
    [QP_CHECK_OVER_AT_START] = "over-at-start",
    [QP_CHECK_RUNAWAY_SKILLS] = "runaway-skills",
    [QP_CHECK_UNKNOWN_SYMBOL] = "unknown-symbol",
    [QP_CHECK_OFF_BOARD] = "off-board",
    [QP_CHECK_BLOCKED_CELL] = "blocked-cell",
    [QP_CHECK_OVERLAP] = "overlap",
    [QP_CHECK_NO_UNITS] = "no-units",
    [QP_CHECK_NO_ENEMY] = "no-enemy",
    [QP_CHECK_EMPTY_SIDE] = "empty-side",
    [QP_CHECK_BAD_SHAPE] = "bad-shape",
    [QP_CHECK_BAD_SIDES] = "bad-sides",
    [QP_CHECK_WRONG_GAME] = "wrong-game",
    [QP_CHECK_PUSHER_COUNT] = "pusher-count",
    [QP_CHECK_CRATE_COUNT] = "crate-count",
    [QP_CHECK_OPEN_WALL] = "open-wall",
    [QP_CHECK_SHAPE_NEVER_FITS] = "shape-never-fits",
    [QP_CHECK_NO_OPENING_MOVE] = "no-opening-move",
    [QP_CHECK_BAD_BOARD] = "bad-board",
    [QP_CHECK_BAD_MAP] = "bad-map",
    [QP_CHECK_BAD_PACK] = "bad-pack",
    [QP_CHECK_MISSING_LEVEL] = "missing-level",
    [QP_CHECK_ILLEGAL_ACTION] = "illegal-action",
    [QP_CHECK_SOLUTION_FAILS] = "solution-fails",
    [QP_CHECK_WIN_RATE] = "win-rate",
    [QP_CHECK_UNSOLVABLE] = "unsolvable",
    [QP_CHECK_UNSOLVED] = "unsolved",
    [QP_CHECK_NO_SOLUTION] = "no-solution",
    [QP_CHECK_SCRIPTED_ONLY] = "scripted-only",
    [QP_CHECK_STALE_SOLUTION] = "stale-solution",
    [QP_CHECK_UNMET_PAR] = "unmet-par",
    [QP_CHECK_UNREACHABLE_OBJECTIVE] = "unreachable-objective",
    [QP_CHECK_UNREACHABLE_ENEMY] = "unreachable-enemy",
    [QP_CHECK_DEAD_CRATE] = "dead-crate",
    [QP_CHECK_UNPAYABLE_CARD] = "unpayable-card",
    [QP_CHECK_UNUSED_DEFINITION] = "unused-definition",
    [QP_CHECK_OUTDATED_TRANSLATION] = "outdated-translation",
    [QP_CHECK_LEFT_OUT] = "left-out",
    [QP_CHECK_OUTSIDE_ART] = "outside-art",
};

const char *qp_check_name(QpCheck check)
{
    return check_names[check];
}

bool qp_check_is_warning(QpCheck check)
{
    return check >= QP_CHECK_EMPTY_SIDE;
}

bool qp_check_concerns_solutions(QpCheck check)
{
    return check == QP_CHECK_ILLEGAL_ACTION || check == QP_CHECK_SOLUTION_FAILS ||
           check == QP_CHECK_NO_SOLUTION || check == QP_CHECK_SCRIPTED_ONLY ||
           check == QP_CHECK_STALE_SOLUTION || check == QP_CHECK_UNMET_PAR ||
           check == QP_CHECK_UNSOLVABLE;
}

const char *qp_check_severity(QpCheck check)
{
    return qp_check_is_warning(check) ? "warning" : "error";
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

/* A message may quote a name of any length, and gives the cause after it, so its middle is cut. */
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
    if (qp_check_is_warning(problem.check))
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

void qp_problems_add(QpProblems *self, QpCheck check, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(self, (QpProblem){check, line, QP_NO_CELL}, format, arguments);
    va_end(arguments);
}

void qp_problems_add_at(QpProblems *self, QpCheck check, int line, QpCell cell, const char *format,
                        ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(self, (QpProblem){check, line, cell}, format, arguments);
    va_end(arguments);
}

void qp_problems_add_for(QpProblems *self, QpCheck check, const QpRecord *record,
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
        if (qp_check_is_warning(problem->check))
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
        qp_problems_add(self, QP_CHECK_LIMIT, 0, "%s", error->message);
    else
        qp_problems_add(self, QP_CHECK_UNREADABLE, 0, _("cannot read it: %s"), error->message);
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
                               problem->message, qp_check_name(problem->check));
    }

    guint more = self->errors + self->warnings - shown;
    if (more > 0) {
        g_string_append_printf(
            text, ngettext("%s: and %u more problem\n", "%s: and %u more problems\n", more), name,
            more);
    }
    return g_string_free(text, FALSE);
}
