#include "ui/forms/relevance.h"

#include "model/check-no-effect.h"
#include "model/figure-parts.h"

#define IS_ONE_OF(name, ...) g_strv_contains((const char *const[]){__VA_ARGS__, NULL}, name)

static bool matters_to_skill(const QpSkill *skill, const char *name)
{
    if (g_strv_contains(qp_active_skill_attributes, name))
        return skill->on == QP_ON_USE || qp_skill_sets(skill, name);
    if (IS_ONE_OF(name, "mp", "reload", "times"))
        return skill->on != QP_ON_ALWAYS || skill->mp > 0 || skill->reload > 0 || skill->times > 0;
    if (IS_ONE_OF(name, "around"))
        return skill->on != QP_ON_USE && skill->on != QP_ON_ALWAYS;
    return !IS_ONE_OF(name, "hollow") || skill->area > 0;
}

static bool matters_to_objective(const QpObjective *objective, const char *name)
{
    if (IS_ONE_OF(name, "unit"))
        return objective->type == QP_OBJECTIVE_DEFEAT || objective->type == QP_OBJECTIVE_PROTECT ||
               objective->type == QP_OBJECTIVE_REACH;
    if (IS_ONE_OF(name, "once"))
        return objective->type == QP_OBJECTIVE_REACH ||
               objective->type == QP_OBJECTIVE_FILL_GOALS || objective->once;
    if (IS_ONE_OF(name, "zone"))
        return objective->type == QP_OBJECTIVE_REACH;
    return !IS_ONE_OF(name, "amount") || objective->type == QP_OBJECTIVE_SURVIVE ||
           objective->type == QP_OBJECTIVE_WITHIN || objective->type == QP_OBJECTIVE_SCORE ||
           objective->type == QP_OBJECTIVE_LINES;
}

static bool matters_to_level_event(const QpLevelEvent *level_event, const char *name)
{
    QpLevelEventTrigger trigger = level_event->trigger;
    bool happens_once = trigger == QP_WHEN_START || trigger >= QP_WHEN_WIN;

    if (IS_ONE_OF(name, "amount"))
        return trigger == QP_WHEN_ROUND || trigger == QP_WHEN_ACTION || trigger == QP_WHEN_SCORE;
    if (IS_ONE_OF(name, "zone"))
        return trigger == QP_WHEN_ZONE || trigger == QP_WHEN_GOAL;
    if (IS_ONE_OF(name, "side"))
        return (trigger == QP_WHEN_ZONE || trigger == QP_WHEN_DEATH) &&
               level_event->filter.unit == NULL;
    if (IS_ONE_OF(name, "unit"))
        return level_event->filter.unit != NULL || (!happens_once && trigger != QP_WHEN_GOAL);
    if (IS_ONE_OF(name, "reload"))
        return !happens_once && level_event->skill.times != 1;
    return !IS_ONE_OF(name, "times") || !happens_once;
}

/* A line that is spoken by a unit or a card takes its portrait from there. */
static bool matters_to_line(const QpLevelEventEffect *line, const char *name)
{
    if (IS_ONE_OF(name, "card"))
        return line->filter.unit == NULL || line->clause.card != NULL;
    return !IS_ONE_OF(name, "emblem") || line->emblem != QP_UNSET ||
           (line->filter.unit == NULL && line->clause.card == NULL);
}

static bool matters_to_figure(const QpFigureDesign *design, const char *name)
{
    return qp_body_is_person(design->body) ||
           IS_ONE_OF(name, "body", "headgear", "size", "colour", "trim-colour");
}

bool qp_field_is_covered(const QpRecord *record, const QpField *field)
{
    const QpFigureParts *parts = qp_as_figure_parts(record);

    if (parts != NULL && parts->design.headgear == QP_HEADGEAR_GREAT_HELM)
        return IS_ONE_OF(field->name, "head", "hair", "hair-colour");
    return parts != NULL && parts->design.headgear == QP_HEADGEAR_HOOD &&
           IS_ONE_OF(field->name, "hair");
}

bool qp_field_is_relevant(const QpGameType *game_type, const QpRecord *record, const QpField *field)
{
    const char *name = field->name;

    if (!qp_game_has(game_type, field->needs) || IS_ONE_OF(name, "saved-as"))
        return false;
    if (qp_as_skill(record) != NULL)
        return matters_to_skill(qp_as_skill(record), name);
    if (qp_as_objective(record) != NULL || qp_as_part(record) != NULL)
        return matters_to_objective((const QpObjective *)record, name);
    if (qp_as_level_event(record) != NULL)
        return matters_to_level_event(qp_as_level_event(record), name);
    if (qp_as_say(record) != NULL)
        return matters_to_line(qp_as_say(record), name);
    if (qp_as_figure_parts(record) != NULL)
        return matters_to_figure(&qp_as_figure_parts(record)->design, name);
    if (IS_ONE_OF(name, "post"))
        return qp_stance_has_post(qp_as_unit(record) != NULL ? qp_as_unit(record)->stance
                                                             : ((const QpClause *)record)->choice);
    if (qp_as_campaign_entry(record) != NULL)
        return !IS_ONE_OF(name, "href");
    if (qp_as_card(record) != NULL && qp_as_card(record)->casts != NULL)
        return !IS_ONE_OF(name, "hp", "mp", "attack", "speed", "jump", "range", "min-range",
                          "combo", "tags");
    if (record->type->variant >= QP_EFFECT_DAMAGE && IS_ONE_OF(name, "of", "whose"))
        return ((const QpClause *)record)->percent != 0;
    if (record->type->variant == QP_CONDITION_COMPARE && IS_ONE_OF(name, "of"))
        return ((const QpClause *)record)->percent != 0;

    if (qp_as_campaign(record) != NULL)
        return !IS_ONE_OF(name, "format");

    /* These fields describe the file itself, or are edited on the board or in the inspector. */
    return !IS_ONE_OF(name, "format", "rules", "title", "at") &&
           !(qp_as_zone(record) != NULL && IS_ONE_OF(name, "cells"));
}

bool qp_part_is_relevant(const QpGameType *game_type, const QpRecord *whole, const QpRecord *parent,
                         const QpRecordType *type)
{
    /* The parts of a look have widgets of their own. */
    if (type->is_only_look)
        return false;
    if (type == &qp_part_type)
        return qp_objective_has_parts(((const QpObjective *)parent)->type);
    if (qp_as_skill(whole) != NULL && qp_as_skill(whole)->on == QP_ON_ALWAYS &&
        (type->variant == QP_CONDITION_CHANCE || type->variant >= QP_EFFECT_DAMAGE))
        return type->variant == QP_EFFECT_MODIFY;
    if (qp_as_level_event(whole) == NULL)
        return qp_game_has_element(game_type, type);
    return qp_game_has_event_clause(game_type, type) &&
           (qp_as_level_event(whole)->trigger < QP_WHEN_WIN || type == &qp_say_type ||
            type->variant < QP_EFFECT_DAMAGE);
}
