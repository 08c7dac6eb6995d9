#include "rules/check-game-type.h"

#include "base/i18n.h"
#include "base/limits.h"
#include "rules/skills/checks.h"

static void check_objective(const QpGameType *game_type, const QpRecord *record,
                            QpProblems *problems)
{
    const char *type = record->type->fields->keywords[((const QpObjective *)record)->type];

    if (!qp_game_has_keyword(game_type, record->type->fields, ((const QpObjective *)record)->type))
        qp_problems_add_for(problems, &qp_wrong_game_check, record,
                            _("the %s rules have no objective \"%s\""), game_type->id, type);
    if (!qp_game_has(game_type, QP_FEATURE_OBJECTIVE_ROLES) &&
        (qp_record_n_children(record) > 0 || qp_as_objective(record)->role != QP_ROLE_WIN ||
         !qp_as_objective(record)->active))
        qp_problems_add_for(
            problems, &qp_wrong_game_check, record,
            _("the objectives of the %s rules are always active, have no parts, and win"),
            game_type->id);
    for (guint i = 0;
         qp_game_has(game_type, QP_FEATURE_OBJECTIVE_ROLES) && i < qp_record_n_children(record);
         i++)
        check_objective(game_type, record->children->pdata[i], problems);
}

static void check_clauses(const QpGameType *game_type, const QpRecord *parent, QpProblems *problems)
{
    for (guint i = 0; i < qp_record_n_children(parent); i++) {
        const QpRecord *clause = parent->children->pdata[i];
        if (qp_game_has_event_clause(game_type, clause->type))
            check_clauses(game_type, clause, problems);
        else
            qp_problems_add_for(problems, &qp_wrong_game_check, clause,
                                _("events of the %s rules have no <%s>; they can only speak"),
                                game_type->id, clause->type->element);
    }
}

static void check_level_event(const QpGameType *game_type, const QpRecord *level_event,
                              QpProblems *problems)
{
    const char *trigger = qp_record_type_find_field(level_event->type, "on")
                              ->keywords[qp_as_level_event(level_event)->trigger];

    if (!qp_game_has_keyword(game_type, qp_record_type_find_field(level_event->type, "on"),
                             qp_as_level_event(level_event)->trigger))
        qp_problems_add_for(problems, &qp_wrong_game_check, level_event,
                            _("the %s rules have no event on \"%s\""), game_type->id, trigger);
    check_clauses(game_type, level_event, problems);
}

static void check_section(const QpGameType *game_type, const QpLevel *level, QpSection section,
                          QpProblems *problems)
{
    const QpRecordType *passed = NULL;

    for (guint i = 0; i < qp_level_count(level, section); i++) {
        const QpRecord *record = qp_level_get(level, section, i);
        if (qp_as_objective(record) != NULL) {
            check_objective(game_type, record, problems);
        } else if (qp_as_level_event(record) != NULL) {
            check_level_event(game_type, record, problems);
        } else if (qp_as_award(record) != NULL && qp_as_award(record)->objective != NULL &&
                   !qp_game_has(game_type, QP_FEATURE_OBJECTIVE_ROLES)) {
            qp_problems_add_for(problems, &qp_wrong_game_check, record,
                                _("the %s rules have no bonus objectives"), game_type->id);
        } else if (record->type == passed || qp_game_has_element(game_type, record->type)) {
            passed = record->type;
        } else {
            qp_problems_add_for(problems, &qp_wrong_game_check, record,
                                _("the %s rules have no <%s>"), game_type->id,
                                record->type->element);
        }
    }
}

/*
 * Reports entries of the kind that the game cannot play. One that names nothing is reported
 * elsewhere.
 */
static void check_deck(const QpGameType *game_type, const QpIndex *index, const QpRecord *deck,
                       QpProblems *problems)
{
    const QpRecordType *other =
        game_type->deck_entry_type == &qp_card_type ? &qp_shape_type : &qp_card_type;

    for (guint i = 0; i < qp_record_n_children(deck); i++) {
        const QpDeckEntry *entry = deck->children->pdata[i];
        if (qp_index_find(index, game_type->deck_entry_type, entry->ref) < 0 &&
            qp_index_find(index, other, entry->ref) >= 0)
            qp_problems_add_for(
                problems, &qp_wrong_game_check, &entry->record,
                _("the deck \"%s\" holds the %s \"%s\", which the %s rules cannot play"),
                qp_record_id(deck), other->element, entry->ref, game_type->id);
    }
}

void qp_check_game_type(const QpGameType *game_type, const QpLevel *level, const QpIndex *index,
                        QpProblems *problems)
{
    int n_sides = qp_index_count(index, &qp_side_type);

    check_section(game_type, level, QP_SECTION_PIECES, problems);
    check_section(game_type, level, QP_SECTION_SCENARIO, problems);
    qp_check_skills_in_play(game_type, level, index, problems);
    if (game_type->n_sides > 0 && n_sides != game_type->n_sides)
        qp_problems_add_for(problems, &qp_bad_sides_check, &qp_level_attributes(level)->record,
                            ngettext("the %s rules need %d side, but the level has %d",
                                     "the %s rules need %d sides, but the level has %d",
                                     (gulong)game_type->n_sides),
                            game_type->id, game_type->n_sides, n_sides);
    for (int side = 0; game_type->deck_entry_type != NULL && side < n_sides; side++) {
        const QpRecord *deck = qp_index_look_up(
            index, &qp_deck_type, qp_as_side(qp_index_record(index, &qp_side_type, side))->deck);
        if (deck != NULL)
            check_deck(game_type, index, deck, problems);
    }
}

bool qp_check_fillable(const QpLevel *level, const QpIndex *index, QpProblems *problems)
{
    QpGrid grid = qp_level_grid(level);
    int count = 0;

    for (int i = 0; i < qp_grid_area(grid) && count <= QP_MAX_PIECES; i++)
        count +=
            qp_index_is_passable(index, qp_board_get(qp_level_board(level), qp_grid_cell(grid, i)));
    if (count > QP_MAX_PIECES)
        qp_problems_add_for(problems, &qp_limit_check, &qp_level_board_attributes(level)->record,
                            _("a full board would pass the limit of %d pieces"), QP_MAX_PIECES);
    return count <= QP_MAX_PIECES;
}
