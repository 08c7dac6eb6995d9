/* The functions of the tactics table, for the files that make it up. */
#pragma once

#include "rules/tactics/tactics.h"

static inline QpFighter *qp_tactics_writable_fighter(QpState *state, int piece)
{
    return (QpFighter *)qp_state_data(state) + piece;
}

/* checks.c */
void qp_tactics_check(const QpLevel *level, const QpIndex *index, QpProblems *problems);

/* actions.c */
void qp_tactics_list_actions(const QpState *state, GArray *actions);
bool qp_tactics_apply(QpState *state, QpAction action, GArray *events, GError **error);

/* turns.c */
void qp_tactics_end_turn(QpState *state);
void qp_tactics_check_ending(QpState *state);

/* notation.c */
bool qp_tactics_parse(const QpSetup *setup, const char *line, GArray *actions, GError **error);
void qp_tactics_format(const QpSetup *setup, QpAction action, GString *out);

/* describe.c */
void qp_tactics_describe_text(const QpState *state, GString *out);
void qp_tactics_describe_json(const QpState *state, JsonBuilder *builder);
