/* What is wrong with a file or a level: a named check, a place and a cause. */
#pragma once

#include "model/checks.h"
#include "model/record.h"

typedef struct {
    const QpCheck *check;
    int line;         /* 0 for the file as a whole, or for something that is in no file yet */
    QpCell cell;      /* or QP_NO_CELL */
    const char *file; /* an interned path if it is in an included library, or NULL */
    char *message;
    QpRecord *record; /* the record that the problem is about, or NULL */
} QpProblem;

typedef struct {
    GArray *listed; /* QpProblem */
    guint errors;   /* The counts include problems that did not fit in the list. */
    guint warnings;
} QpProblems;

/* Returns "error" or "warning". Tools match these words, so they are not translated. */
const char *qp_check_severity(const QpCheck *check);

QpProblems *qp_problems_new(void);
void qp_problems_free(QpProblems *self);

void qp_problems_add(QpProblems *self, const QpCheck *check, int line, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
void qp_problems_add_at(QpProblems *self, const QpCheck *check, int line, QpCell cell,
                        const char *format, ...) G_GNUC_PRINTF(5, 6);

/* Adds a problem at a record's file and line, and at its cell if it has one. */
void qp_problems_add_for(QpProblems *self, const QpCheck *check, const QpRecord *record,
                         const char *format, ...) G_GNUC_PRINTF(4, 5);

/*
 * Appends the problems of another list. Those that name no file get `file`, which is interned or
 * NULL.
 */
void qp_problems_append(QpProblems *self, const QpProblems *other, const char *file);

/* Like qp_problems_append(), but skips the problems that are listed already. */
void qp_problems_append_new(QpProblems *self, const QpProblems *other, const char *file);

/* Removes the problems that `other` lists too. */
void qp_problems_subtract(QpProblems *self, const QpProblems *other);

void qp_problems_prefix(QpProblems *self, const char *prefix);

/* Reports an error from base/file.h. */
void qp_problems_add_unreadable(QpProblems *self, const GError *error);

/*
 * Whether the list is full. Further problems are only counted, so a caller can skip work on their
 * messages.
 */
bool qp_problems_full(const QpProblems *self);

void qp_problems_sort_by_line(QpProblems *self);

static inline const QpProblem *qp_problems_get(const QpProblems *self, guint index)
{
    return &g_array_index(self->listed, QpProblem, index);
}

/*
 * Formats up to `most` problems as "file:line: error: cause [check-name]", and then says how many
 * more there are.
 */
char *qp_problems_to_text(const QpProblems *self, const char *file, guint most);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpProblems, qp_problems_free)
