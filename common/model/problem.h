/* What is wrong with a file or a level: a named check, a place and a cause. */
#pragma once

#include "model/record.h"

/* The names are a public contract, listed in docs/checks.md. */
typedef enum {
    QP_CHECK_NO_FILES,
    QP_CHECK_UNREADABLE,
    QP_CHECK_MALFORMED_XML,
    QP_CHECK_ENTITY_DECLARATION,
    QP_CHECK_LIMIT,
    QP_CHECK_NOT_A_LEVEL,
    QP_CHECK_NEWER_FORMAT,
    QP_CHECK_UNKNOWN_RULES,
    QP_CHECK_UNKNOWN_ELEMENT,
    QP_CHECK_UNKNOWN_ATTRIBUTE,
    QP_CHECK_MISSING_ATTRIBUTE,
    QP_CHECK_BAD_VALUE,
    QP_CHECK_BAD_STRUCTURE,
    QP_CHECK_RAGGED_ROW,
    QP_CHECK_VALUE_RANGE,
    QP_CHECK_DUPLICATE_ID,
    QP_CHECK_DUPLICATE_SYMBOL,
    QP_CHECK_MISSING_REFERENCE,
    QP_CHECK_BAD_INCLUDE,
    QP_CHECK_INCLUDE_CYCLE,
    QP_CHECK_BAD_SKILL,
    QP_CHECK_BAD_CARD,
    QP_CHECK_BAD_OBJECTIVE,
    QP_CHECK_BAD_EVENT,
    QP_CHECK_RUNAWAY_SKILLS,
    QP_CHECK_UNKNOWN_SYMBOL,
    QP_CHECK_OFF_BOARD,
    QP_CHECK_BLOCKED_CELL,
    QP_CHECK_OVERLAP,
    QP_CHECK_NO_UNITS,
    QP_CHECK_NO_ENEMY,
    QP_CHECK_BAD_SHAPE,
    QP_CHECK_BAD_SIDES,
    QP_CHECK_WRONG_GAME,
    QP_CHECK_PUSHER_COUNT,
    QP_CHECK_CRATE_COUNT,
    QP_CHECK_NO_OPENING_MOVE,
    QP_CHECK_BAD_BOARD,
    QP_CHECK_BAD_MAP,
    QP_CHECK_BAD_PACK,
    QP_CHECK_MISSING_LEVEL,
    QP_CHECK_ILLEGAL_ACTION,
    QP_CHECK_SOLUTION_FAILS,
    QP_CHECK_WIN_RATE,
    QP_CHECK_UNSOLVABLE,
    QP_CHECK_UNSOLVED,

    /* From here on they are warnings. */
    QP_CHECK_EMPTY_SIDE,
    QP_CHECK_EMPTY_SKILL,
    QP_CHECK_NO_EFFECT,
    QP_CHECK_EMPTY_EVENT,
    QP_CHECK_DEAD_EVENT,
    QP_CHECK_NO_ROOM,
    QP_CHECK_LONE_TEAM,
    QP_CHECK_OVER_AT_START,
    QP_CHECK_OPEN_WALL,
    QP_CHECK_SHAPE_NEVER_FITS,
    QP_CHECK_MISSING_ART,
    QP_CHECK_NO_SOLUTION,
    QP_CHECK_SCRIPTED_ONLY,
    QP_CHECK_STALE_SOLUTION,
    QP_CHECK_UNMET_PAR,
    QP_CHECK_UNREACHABLE_OBJECTIVE,
    QP_CHECK_UNREACHABLE_ENEMY,
    QP_CHECK_DEAD_CRATE,
    QP_CHECK_UNPAYABLE_CARD,
    QP_CHECK_UNUSED_DEFINITION,
    QP_CHECK_OUTDATED_TRANSLATION,
    QP_CHECK_LEFT_OUT,
    QP_CHECK_OUTSIDE_ART,
    QP_N_CHECKS,
} QpCheck;

typedef struct {
    QpCheck check;
    int line;         /* 0 for the file as a whole, or for something that is in no file yet */
    QpCell cell;      /* or QP_NO_CELL */
    const char *file; /* an interned path if it is in an included library, or NULL */
    char *message;
    QpRecord *record; /* that it is about, or NULL */
} QpProblem;

typedef struct {
    GArray *listed; /* QpProblem */
    guint errors;   /* The counts go on when the list is full. */
    guint warnings;
} QpProblems;

const char *qp_check_name(QpCheck check);
bool qp_check_is_warning(QpCheck check);

bool qp_check_concerns_solutions(QpCheck check);

/* "error" or "warning". Tools match these, so they are not translated. */
const char *qp_check_severity(QpCheck check);

QpProblems *qp_problems_new(void);
void qp_problems_free(QpProblems *self);

void qp_problems_add(QpProblems *self, QpCheck check, int line, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
void qp_problems_add_at(QpProblems *self, QpCheck check, int line, QpCell cell, const char *format,
                        ...) G_GNUC_PRINTF(5, 6);

/* At a record's file and line, and at its cell if it has one. */
void qp_problems_add_for(QpProblems *self, QpCheck check, const QpRecord *record,
                         const char *format, ...) G_GNUC_PRINTF(4, 5);

/* Adds what another list shows. Those that name no file get `file`, which is interned or NULL. */
void qp_problems_append(QpProblems *self, const QpProblems *other, const char *file);

/* The same, without the problems that are listed already. */
void qp_problems_append_new(QpProblems *self, const QpProblems *other, const char *file);

/* Takes out the problems that `other` lists too. */
void qp_problems_subtract(QpProblems *self, const QpProblems *other);

void qp_problems_prefix(QpProblems *self, const char *prefix);

/* Reports an error from base/file.h. */
void qp_problems_add_unreadable(QpProblems *self, const GError *error);

/* Whether further problems are only counted, which makes costly wording pointless. */
bool qp_problems_full(const QpProblems *self);

void qp_problems_sort_by_line(QpProblems *self);

static inline const QpProblem *qp_problems_get(const QpProblems *self, guint index)
{
    return &g_array_index(self->listed, QpProblem, index);
}

/* Up to `most` lines of "file:line: error: cause [check-name]", then how many are left out. */
char *qp_problems_to_text(const QpProblems *self, const char *file, guint most);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpProblems, qp_problems_free)
