#include "play/skill-text.h"

#include "base/i18n.h"
#include "model/game-type.h"
#include "play/captions.h"

static const char *const triggers[] = {
    [QP_ON_ALWAYS] = N_("Always"),
    [QP_ON_TURN_START] = N_("At the start of its turn"),
    [QP_ON_TURN_END] = N_("At the end of its turn"),
    [QP_ON_PLACED] = N_("When placed"),
    [QP_ON_ENTERED] = N_("On entering a cell"),
    [QP_ON_BEFORE_ACTING] = N_("Before it acts"),
    [QP_ON_AFTER_ACTING] = N_("After it acts"),
    [QP_ON_TARGETED] = N_("When targeted"),
    [QP_ON_DEALING_DAMAGE] = N_("As it deals damage"),
    [QP_ON_TAKING_DAMAGE] = N_("As it takes damage"),
    [QP_ON_DEALT_DAMAGE] = N_("After it deals damage"),
    [QP_ON_TOOK_DAMAGE] = N_("After it takes damage"),
    [QP_ON_KILL] = N_("After a kill"),
    [QP_ON_DEATH] = N_("When it falls"),
    [QP_ON_EXPIRY] = N_("When this runs out"),
    [QP_ON_FLIPPED] = N_("When it is flipped"),
    [QP_ON_COMBO] = N_("When it closes a run"),
};

static const char *const stats[] = {
    N_("HP"),
    N_("full HP"),
    N_("MP"),
    N_("full MP"),
    N_("attack"),
    N_("speed"),
    N_("range"),
    N_("flight"),
    N_("strikes"),
    N_("initiative"),
    N_("taunt"),
    N_("stun"),
    N_("combo"),
    N_("the damage"),
    N_("the distance"),
    N_("adjacent allies"),
    N_("adjacent enemies"),
};

static const char *const relations[] = {N_("is below"), N_("is at most"), N_("is"),
                                        N_("is at least"), N_("is above")};

/* Keeps the phrases of one description until it is done, so that they can be nested freely. */
typedef struct {
    const QpSkill *skill;
    const QpIndex *index;
    GPtrArray *phrases;
} Writer;

static const char *keep(Writer *writer, char *phrase)
{
    g_ptr_array_add(writer->phrases, phrase);
    return phrase;
}

#define SAY(...) keep(writer, g_strdup_printf(__VA_ARGS__))

static const char *name_of(Writer *writer, const QpRecordType *type, const char *id)
{
    int position = qp_index_find(writer->index, type, id);
    return position >= 0 ? keep(writer, qp_caption_for(qp_index_get(writer->index, type, position)))
                         : id;
}

static const char *stat_of(Writer *writer, int whose, int stat)
{
    if (stat == QP_STAT_DAMAGE || stat == QP_STAT_DISTANCE)
        return _(stats[stat]);
    if (whose == QP_WHO_SELF)
        return SAY(writer->skill->on == QP_ON_USE &&
                           qp_as_skill(&writer->skill->named.record) != NULL
                       ? _("the user's %s")
                       : _("its own %s"),
                   _(stats[stat]));
    return SAY(whose == QP_WHO_OTHER ? _("the other unit's %s") : _("the target's %s"),
               _(stats[stat]));
}

/* Describes a clause's amount. `sign` is -1 to write a negative amount as a positive one. */
static const char *amount_of(Writer *writer, const QpClause *clause, int sign)
{
    int amount = sign * clause->amount;
    int percent = sign * clause->percent;
    if (percent == 0)
        return SAY("%d", amount);

    const char *stat = stat_of(writer, clause->whose, clause->of);
    const char *share = percent == 100 ? stat : SAY(_("%d%% of %s"), percent, stat);
    return amount == 0 ? share : SAY("%s %s %d", share, amount > 0 ? "+" : "−", ABS(amount));
}

static const char *filter_of(Writer *writer, const QpUnitFilter *filter)
{
    const char *units = filter->side != NULL ? SAY(_("the units of %s"),
                                                   name_of(writer, &qp_side_type, filter->side))
                                             : _("every unit");

    units = filter->unit != NULL ? SAY("“%s”", filter->unit) : units;
    return filter->zone != NULL
               ? SAY(_("%s in %s"), units, name_of(writer, &qp_zone_type, filter->zone))
               : units;
}

static const char *targets_of_event_effect(Writer *writer, const QpLevelEventEffect *event_effect)
{
    const QpLevelEvent *level_event = (const QpLevelEvent *)writer->skill;
    bool has_subject = level_event->trigger == QP_WHEN_ZONE ||
                       level_event->trigger == QP_WHEN_DEATH ||
                       (level_event->trigger != QP_WHEN_GOAL && level_event->filter.unit != NULL);

    return !qp_unit_filter_is_set(&event_effect->filter) && has_subject
               ? _("that unit")
               : filter_of(writer, &event_effect->filter);
}

/* Names the targets of a clause. Returns NULL if it affects only the skill's bearer. */
static const char *others_of(Writer *writer, const QpClause *clause)
{
    static const char *const in_area[] = {N_("every unit in the area"), N_("enemies in the area"),
                                          N_("allies in the area")};
    static const char *const on_cell[] = {N_("the target"), N_("an enemy"), N_("an ally")};
    const QpSkill *skill = writer->skill;
    bool is_aimed = skill->on == QP_ON_USE && skill->range + (skill->aim == QP_AIM_UNIT) > 0;

    if (qp_as_level_event_effect(&clause->record) != NULL)
        return targets_of_event_effect(writer, qp_as_level_event_effect(&clause->record));
    if (clause->target == QP_TARGET_AREA && skill->area > 0)
        return _(in_area[skill->affects]);
    if (clause->target != QP_TARGET_SELF && is_aimed)
        return _(on_cell[skill->affects]);
    if (clause->target == QP_TARGET_OTHER ||
        (clause->target == QP_TARGET_AREA && skill->around == QP_WHO_OTHER))
        return _("the other unit");
    return NULL;
}

static const char *targets_of(Writer *writer, const QpClause *clause)
{
    const char *others = others_of(writer, clause);
    return others != NULL ? others : _("itself");
}

static const char *join_conditions(Writer *writer, const QpRecord *parent, const char *separator);

static const char *condition_of(Writer *writer, const QpClause *clause)
{
    static const char *const bearers[] = {N_("it"), N_("the other unit"), N_("the target"),
                                          N_("the cause")};

    switch (qp_clause_kind(clause)) {
    case QP_CONDITION_COMPARE:
        /* Translators: a stat, a relation such as "is below", and an amount. */
        return SAY(_("%s %s %s"), stat_of(writer, clause->whose, clause->stat),
                   _(relations[clause->choice]), amount_of(writer, clause, 1));
    case QP_CONDITION_HAS_TAG:
        return SAY(_("%s is tagged “%s”"), _(bearers[clause->whose]), clause->tag);
    case QP_CONDITION_CHANCE:
        return SAY(_("a %d%% chance comes up"), clause->chance);
    case QP_CONDITION_NOT:
        if (qp_record_n_children(&clause->record) == 1) {
            const QpClause *only = clause->record.children->pdata[0];
            if (qp_clause_kind(only) == QP_CONDITION_HAS_TAG)
                return SAY(_("%s is not tagged “%s”"), _(bearers[only->whose]), only->tag);
        }
        return SAY(_("not (%s)"), join_conditions(writer, &clause->record, _(" and ")));
    default:
        return SAY(
            _("(%s)"),
            join_conditions(writer, &clause->record,
                            qp_clause_kind(clause) == QP_CONDITION_ANY ? _(" or ") : _(" and ")));
    }
}

static const char *join_conditions(Writer *writer, const QpRecord *parent, const char *separator)
{
    const char *text = "";
    for (guint i = 0; i < qp_record_n_children(parent); i++) {
        const QpClause *clause = parent->children->pdata[i];
        if (!qp_clause_is_effect(clause))
            text =
                SAY("%s%s%s", text, *text != '\0' ? separator : "", condition_of(writer, clause));
    }
    return text;
}

/* Describes a bonus to a stat that is really an ability, such as flight. Returns NULL otherwise. */
static const char *ability_of(Writer *writer, const QpClause *clause)
{
    bool is_own = others_of(writer, clause) == NULL;

    if (clause->amount <= 0 || clause->percent != 0 || !is_own)
        return NULL;
    switch (clause->stat) {
    case QP_STAT_FLIGHT:
        return SAY(_("Flies over everything, at a cost of %d a cell"), clause->amount);
    case QP_STAT_STRIKES:
        return SAY(ngettext("Strikes %d more time in an attack",
                            "Strikes %d more times in an attack", (gulong)clause->amount),
                   clause->amount);
    case QP_STAT_INITIATIVE:
        return SAY(_("Counters before it is struck (initiative %d)"), clause->amount);
    case QP_STAT_TAUNT:
        return _("Enemies that have it in range may attack nothing else");
    case QP_STAT_STUN:
        return _("Cannot move, act or counter");
    default:
        return NULL;
    }
}

static const char *modification_of(Writer *writer, const QpClause *clause)
{
    if (ability_of(writer, clause) != NULL)
        return ability_of(writer, clause);

    if (clause->stat == QP_STAT_DAMAGE && clause->of == QP_STAT_DAMAGE && clause->percent == -100 &&
        clause->amount == 0)
        return _("Prevents all of the damage");

    bool lowers = clause->amount <= 0 && clause->percent <= 0;
    const char *targets = others_of(writer, clause);
    const char *what = clause->stat == QP_STAT_DAMAGE || targets == NULL
                           ? stat_of(writer, QP_WHO_SELF, clause->stat)
                           : SAY(_("the %s of %s"), _(stats[clause->stat]), targets);
    return SAY(lowers ? _("Lowers %s by %s") : _("Raises %s by %s"), what,
               amount_of(writer, clause, lowers ? -1 : 1));
}

static const char *grant_of(Writer *writer, const QpClause *clause)
{
    const char *grant = SAY(
        ngettext("Gives %s “%s” for %d turn", "Gives %s “%s” for %d turns", (gulong)clause->turns),
        targets_of(writer, clause), name_of(writer, &qp_skill_type, clause->skill), clause->turns);
    return clause->chance < 100 ? SAY(_("%s, with a %d%% chance"), grant, clause->chance) : grant;
}

static const char *stance_of(Writer *writer, const QpLevelEventEffect *event_effect)
{
    static const char *const stances[] = {N_("advance"), N_("hold"), N_("wait")};
    const char *post =
        event_effect->post != NULL ? name_of(writer, &qp_zone_type, event_effect->post) : "?";

    if (!qp_stance_has_post(event_effect->clause.choice))
        return _(stances[event_effect->clause.choice]);
    return SAY(event_effect->clause.choice == QP_STANCE_GUARD ? _("guard %s") : _("go to %s"),
               post);
}

/* Describes an effect that only level events have. Returns NULL for one that skills have too. */
static const char *event_effect_of(Writer *writer, const QpLevelEventEffect *event_effect)
{
    const char *zone = name_of(writer, &qp_zone_type, event_effect->filter.zone);
    const char *card = name_of(writer, &qp_card_type, event_effect->clause.card);
    const char *speaker = event_effect->name != NULL
                              ? qp_record_localised_text(&event_effect->clause.record, "name")
                              : (card != NULL ? card : event_effect->filter.unit);

    switch (qp_clause_kind(&event_effect->clause)) {
    case QP_EFFECT_SAY:
        return speaker != NULL ? SAY(_("“%s” speaks"), speaker) : _("Shows a message");
    case QP_EFFECT_SPAWN:
        return SAY(_("Brings %d × %s of %s into %s, to %s"), event_effect->count, card,
                   name_of(writer, &qp_side_type, event_effect->filter.side), zone,
                   stance_of(writer, event_effect));
    case QP_EFFECT_SET_TERRAIN:
        return SAY(_("Turns %s into %s"), zone,
                   name_of(writer, &qp_terrain_type, event_effect->terrain));
    case QP_EFFECT_SET_OBJECTIVE:
        return SAY(event_effect->clause.choice ? _("Sets the objective “%s”")
                                               : _("Drops the objective “%s”"),
                   name_of(writer, &qp_objective_type, event_effect->objective));
    case QP_EFFECT_SET_STANCE:
        return SAY(_("Tells %s to %s"), targets_of(writer, &event_effect->clause),
                   stance_of(writer, event_effect));
    case QP_EFFECT_CONVERT:
        return SAY(_("Brings %s over to %s"), targets_of(writer, &event_effect->clause),
                   name_of(writer, &qp_side_type, event_effect->joins));
    default:
        return NULL;
    }
}

static const char *effect_of(Writer *writer, const QpClause *clause)
{
    const char *targets = targets_of(writer, clause);
    const char *amount = amount_of(writer, clause, 1);

    if (qp_as_level_event_effect(&clause->record) != NULL &&
        event_effect_of(writer, qp_as_level_event_effect(&clause->record)) != NULL)
        return event_effect_of(writer, qp_as_level_event_effect(&clause->record));
    switch (qp_clause_kind(clause)) {
    case QP_EFFECT_DAMAGE:
        return SAY(_("Damages %s by %s"), targets, amount);
    case QP_EFFECT_HEAL:
        return SAY(_("Heals %s by %s"), targets, amount);
    case QP_EFFECT_MODIFY:
        return modification_of(writer, clause);
    case QP_EFFECT_GRANT:
        return grant_of(writer, clause);
    case QP_EFFECT_REMOVE:
        if (clause->skill != NULL)
            return SAY(_("Takes “%s” from %s"), name_of(writer, &qp_skill_type, clause->skill),
                       targets);
        return SAY(_("Takes statuses tagged “%s” from %s"), clause->tag != NULL ? clause->tag : "",
                   targets);
    case QP_EFFECT_MOVE:
        if (clause->choice == QP_WAY_TELEPORT)
            return SAY(_("Teleports %s to the aimed cell"), targets);
        return SAY(clause->choice == QP_WAY_PUSH ? _("Knocks %s back by %s")
                                                 : _("Pulls %s in by %s"),
                   targets, amount);
    case QP_EFFECT_SUMMON:
        return SAY(_("Summons %s"), name_of(writer, &qp_card_type, clause->card));
    case QP_EFFECT_DRAW:
        return SAY(_("Draws cards: %s"), amount);
    case QP_EFFECT_CONVERT:
        return SAY(clause->choice == QP_TO_OWNER ? _("Returns %s to its first side")
                                                 : _("Takes control of %s"),
                   targets);
    default:
        return SAY(clause->choice == QP_REFRESH_TURN ? _("Readies %s to move and act again")
                                                     : _("Reloads the skills of %s"),
                   targets);
    }
}

static void add_skill_attributes(Writer *writer, GString *text)
{
    const QpSkill *skill = writer->skill;
    bool is_active = skill->on == QP_ON_USE;
    bool has_costs = skill->on != QP_ON_ALWAYS;
    const char *terms[] = {
        skill->on != QP_ON_USE ? _(triggers[skill->on]) : NULL,
        has_costs && skill->mp > 0 ? SAY(_("%d MP"), skill->mp) : NULL,
        has_costs && skill->reload > 0 ? SAY(_("reload %d"), skill->reload) : NULL,
        has_costs && skill->times > 0
            ? SAY(ngettext("%d time a game", "%d times a game", (gulong)skill->times), skill->times)
            : NULL,
        is_active && skill->range > 0 ? SAY(_("range %d"), skill->range) : NULL,
        is_active && skill->min_range > 0 ? SAY(_("at least %d away"), skill->min_range) : NULL,
        is_active && skill->ignores_sight ? _("needs no sight") : NULL,
        skill->area > 0
            ? SAY(skill->hollow ? _("area %d, without its centre") : _("area %d"), skill->area)
            : NULL,
        is_active && skill->quick ? _("costs no act") : NULL,
    };

    for (gsize i = 0; i < G_N_ELEMENTS(terms); i++) {
        if (terms[i] != NULL)
            g_string_append_printf(text, "%s%s", text->len > 0 ? " · " : "", terms[i]);
    }
}

/* Returns the name of the kind of piece that fills goals, in lower case. */
static const char *goal_filler(Writer *writer)
{
    for (const QpGameType *const *game = qp_game_types; *game != NULL; game++) {
        for (const QpPieceType *const *piece = (*game)->pieces; *piece != NULL; piece++) {
            if ((*piece)->fills_goals)
                return keep(writer, g_utf8_strdown(_((*piece)->name), -1));
        }
    }
    return "?";
}

static const char *describe_trigger(Writer *writer, const QpLevelEvent *level_event)
{
    const char *zone = level_event->filter.zone != NULL
                           ? name_of(writer, &qp_zone_type, level_event->filter.zone)
                           : "?";
    const char *who =
        level_event->filter.side != NULL
            ? SAY(_("a piece of %s"), name_of(writer, &qp_side_type, level_event->filter.side))
            : _("a piece of the player’s team");

    who = level_event->filter.unit != NULL ? SAY("“%s”", level_event->filter.unit) : who;
    switch (level_event->trigger) {
    case QP_WHEN_ROUND:
        return SAY(_("As round %d begins"), level_event->amount);
    case QP_WHEN_ZONE:
        return SAY(_("When %s enters %s"), who, zone);
    case QP_WHEN_DEATH:
        return SAY(_("When %s falls"), who);
    case QP_WHEN_GOAL:
        /* Translators: the first %s is the name of a kind of piece, in lower case. */
        return level_event->filter.zone != NULL
                   ? SAY(_("When a %s reaches a goal in %s"), goal_filler(writer), zone)
                   : SAY(_("When a %s reaches a goal"), goal_filler(writer));
    case QP_WHEN_ACTION:
        return SAY(_("After action %d, or as soon after as it can"), level_event->amount);
    case QP_WHEN_SCORE:
        return SAY(_("When the score reaches %d"), level_event->amount);
    case QP_WHEN_WIN:
        return _("When the level is won");
    case QP_WHEN_LOSS:
        return _("When the level is lost");
    default:
        return _("At the start");
    }
}

static void add_level_event_trigger(Writer *writer, const QpLevelEvent *level_event, GString *text)
{
    const QpSkill *skill = &level_event->skill;

    g_string_append(text, describe_trigger(writer, level_event));
    if (skill->times == 1 || level_event->trigger == QP_WHEN_START ||
        level_event->trigger >= QP_WHEN_WIN)
        return;
    g_string_append_printf(
        text, " · %s",
        skill->times == 0 ? _("again and again")
                          : SAY(ngettext("%d time a game", "%d times a game", (gulong)skill->times),
                                skill->times));
    if (skill->reload > 1)
        g_string_append_printf(
            text, " · %s",
            SAY(ngettext("%d round apart", "%d rounds apart", (gulong)skill->reload),
                skill->reload));
}

char *qp_skill_describe(const QpSkill *skill, const QpIndex *index)
{
    g_autoptr(GPtrArray) phrases = g_ptr_array_new_with_free_func(g_free);
    Writer *writer = &(Writer){skill, index, phrases};
    const QpRecord *record = &skill->named.record;
    const char *conditions = join_conditions(writer, record, _(" and "));
    GString *text = g_string_new(NULL);

    if (qp_as_level_event(record) != NULL)
        add_level_event_trigger(writer, qp_as_level_event(record), text);
    else
        add_skill_attributes(writer, text);
    if (*conditions != '\0')
        g_string_append_printf(text, "\n%s", SAY(_("If %s:"), conditions));
    for (guint i = 0; i < qp_record_n_children(record); i++) {
        const QpClause *clause = record->children->pdata[i];
        if (!qp_clause_is_effect(clause))
            continue;
        const char *own = join_conditions(writer, &clause->record, _(" and "));
        const char *effect = effect_of(writer, clause);
        g_string_append_printf(
            text, "\n%s", *own != '\0' ? SAY(_("%s, if %s."), effect, own) : SAY(_("%s."), effect));
    }
    return g_strchug(g_string_free(text, FALSE));
}
