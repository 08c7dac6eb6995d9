#include "rules/skills/checks.h"

#include "base/i18n.h"
#include "model/check-events.h"
#include "model/clause-fields.h"
#include "model/dependencies.h"
#include "rules/skills/stat-usage.h"

QpClauseScope qp_clause_scope_in_game(const QpGameType *game_type, const QpSkill *skill)
{
    QpClauseScope scope = qp_clause_scope_of(skill);
    if (game_type == NULL)
        return scope;

    scope.has_cards_on_fixed_pieces = qp_game_has(game_type, QP_FEATURE_SIDE_HP);
    for (int stat = 0; stat < QP_N_KEPT_STATS; stat++)
        scope.unused_stats |= (guint32)!qp_game_has(game_type, qp_stat_needs[stat]) << stat;
    if (scope.has_cards_on_fixed_pieces)
        scope.unused_stats |= 1U << QP_STAT_MAX_HP;
    if (scope.has_cards_on_fixed_pieces &&
        (skill->on == QP_ON_DEALING_DAMAGE || skill->on == QP_ON_DEALT_DAMAGE))
        scope.no_other = _("damage is dealt to a side, so there is no other piece");
    if (!scope.has_cards_on_fixed_pieces && skill->on == QP_ON_PLACED)
        scope.no_other = _("this trigger has no other unit");
    return scope;
}

/* What a level uses. The hash tables are sets of ids or tags. */
typedef struct {
    const QpGameType *game_type;
    const QpIndex *index;
    GPtrArray *records;      /* its units, level events and the definitions that it needs */
    GHashTable *cast, *held; /* skills of action cards, and those that a piece may have */
    GHashTable *paid;        /* skills that a unit may have as its own, here or in another level */
    GHashTable *tags;        /* of all cards and skills */
    bool may_borrow_cards;   /* The player may bring cards from earlier levels. */
    QpProblems *problems;
    const QpStatUsage *stats;
    GHashTable *given;       /* from qp_find_given_skills() */
    bool acts_before_skills; /* A skill fires on before-acting, and so could move a unit. */
    bool has_deck;
    bool has_award; /* The level awards a card, which later levels may use. */
} Usage;

static void add_tags(Usage *usage, const char *text)
{
    g_auto(GStrv) tags = qp_split_tags(text);

    for (char **tag = tags; *tag != NULL; tag++)
        g_hash_table_add(usage->tags, g_strdup(*tag));
}

static const char *skill_named_by(const QpRecord *record)
{
    const QpField *field = qp_record_type_find_field(record->type, "skill");
    return field != NULL ? qp_record_string(record, field) : NULL;
}

/* Adds the skills that a record knows, starts with or grants. */
static void add_given_skills(GHashTable *skills, const QpRecord *record)
{
    for (guint i = 0; i < qp_record_n_children(record); i++) {
        const QpRecord *child = record->children->pdata[i];
        if (skill_named_by(child) != NULL && child->type->variant != QP_EFFECT_REMOVE)
            g_hash_table_add(skills, (gpointer)skill_named_by(child));
    }
}

GHashTable *qp_find_given_skills(const QpLevel *level, const QpIndex *index)
{
    GHashTable *skills = g_hash_table_new(g_str_hash, g_str_equal);

    for (const QpRecordType *const *type = CHILDREN(&qp_card_type, &qp_skill_type); *type != NULL;
         type++) {
        for (int i = 0; i < qp_index_count(index, *type); i++)
            add_given_skills(skills, qp_index_record(index, *type, i));
    }
    for (QpSection section = QP_SECTION_PIECES; section <= QP_SECTION_SCENARIO; section++) {
        for (guint i = 0; i < qp_level_count(level, section); i++)
            add_given_skills(skills, qp_level_get(level, section, i));
    }
    return skills;
}

static void note_uses(Usage *usage, const QpRecord *record)
{
    if (qp_as_card(record) != NULL && qp_as_card(record)->casts != NULL)
        g_hash_table_add(usage->cast, qp_as_card(record)->casts);
    usage->acts_before_skills |=
        qp_as_skill(record) != NULL && qp_as_skill(record)->on == QP_ON_BEFORE_ACTING;
    add_given_skills(usage->held, record);
    if (qp_as_terrain(record) == NULL)
        add_given_skills(usage->paid, record);
}

static void check_costs(const Usage *usage, const QpSkill *skill)
{
    if ((skill->mp > 0 || skill->reload > 0 || skill->times > 0) &&
        (skill->on == QP_ON_ALWAYS || !g_hash_table_contains(usage->paid, skill->named.id)))
        qp_problems_add_for(usage->problems, &qp_no_effect_check, &skill->named.record,
                            _("mp, reload and times of \"%s\" limit nothing: terrain, action cards "
                              "and skills that are always on do not pay them"),
                            skill->named.id);
}

static bool is_tag_known(const Usage *usage, const QpClause *clause)
{
    static const char *const strike_tags[] = {"strike", "attack", "counter", "combo", NULL};

    return g_hash_table_contains(usage->tags, clause->tag) ||
           (clause->whose == QP_WHO_CAUSE && g_strv_contains(strike_tags, clause->tag));
}

/*
 * Warns about tags that nothing has. It skips a library's skills, whose tags other levels may have.
 */
static void check_tags(const Usage *usage, const QpSkill *skill, const QpRecord *parent)
{
    for (guint i = 0; i < qp_record_n_children(parent); i++) {
        const QpClause *clause = parent->children->pdata[i];
        if (clause->tag != NULL && !is_tag_known(usage, clause) &&
            skill->named.record.file == NULL && !usage->may_borrow_cards)
            qp_problems_add_for(usage->problems, &qp_no_effect_check, &clause->record,
                                _("<%s> in \"%s\": no card or skill has the tag \"%s\""),
                                clause->record.type->element, skill->named.id, clause->tag);
        check_tags(usage, skill, &clause->record);
    }
}

/*
 * Narrows a scope by what this level contains. It does so only for skills that stay in this level:
 * library skills and awarded cards also serve levels with other units and decks.
 */
static void add_facts_of_level(const Usage *usage, QpClauseScope *scope)
{
    const QpRecord *record = &scope->skill->named.record;
    guint32 read = usage->may_borrow_cards || usage->has_award ? G_MAXUINT32 : usage->stats->read;

    /* Pieces that share their side's HP read its max-hp, which no skill can change. */
    scope->unused_stats &= ~read | 1U << QP_STAT_MAX_HP;
    if (record->file != NULL || usage->may_borrow_cards || usage->has_award)
        return;
    scope->most_stats = usage->stats->most;
    scope->given_skills = usage->given;
    scope->stays_in_range = !usage->acts_before_skills;
    /* Skip on="placed", which is reported by itself, and level events, left to check_draws(). */
    scope->has_no_deck =
        !usage->has_deck && qp_as_skill(record) != NULL && scope->skill->on != QP_ON_PLACED;
}

static void check_skill(const Usage *usage, const QpSkill *skill)
{
    const QpRecord *record = &skill->named.record;
    const char *trigger = qp_record_type_find_field(&qp_skill_type, "on")->keywords[skill->on];
    QpClauseScope anywhere = qp_clause_scope_of(skill);
    QpClauseScope scope = qp_clause_scope_in_game(usage->game_type, skill);
    bool is_cast = g_hash_table_contains(usage->cast, skill->named.id);
    bool is_held = g_hash_table_contains(usage->held, skill->named.id);
    const QpSide *side = qp_as_side(qp_index_record(usage->index, &qp_side_type, 0));

    add_facts_of_level(usage, &scope);
    if (qp_as_skill(record) != NULL) {
        scope.is_only_used_by_units = is_held && !is_cast;
        scope.no_self = is_cast && !is_held ? _("an action card has no unit behind it") : NULL;
        scope.has_no_hp = scope.has_cards_on_fixed_pieces && side->hp == 0;
        check_costs(usage, skill);
    }
    if (!qp_game_has_keyword(usage->game_type, qp_record_type_find_field(record->type, "on"),
                             qp_as_skill(record) != NULL ? skill->on
                                                         : qp_as_level_event(record)->trigger))
        qp_problems_add_for(usage->problems, &qp_no_effect_check, record,
                            _("\"%s\" never fires: the %s rules have no trigger \"%s\""),
                            skill->named.id, usage->game_type->id, trigger);
    qp_check_no_effect(&scope, &anywhere, usage->problems);
    check_tags(usage, skill, record);
}

/*
 * Returns why a skill does nothing for its holder, or NULL. A skill with tags is never reported,
 * since it may exist only for <has-tag>.
 */
static const char *why_useless_to(const Usage *usage, const QpRecord *holder, const QpRecord *link,
                                  const QpSkill *skill)
{
    if (skill == NULL || skill->tags != NULL || link->type->variant == QP_EFFECT_REMOVE)
        return NULL;
    if (skill->on == QP_ON_EXPIRY && link->type == &qp_knows_type)
        return _("it fires when it runs out, which only a status does");
    if (skill->on == QP_ON_PLACED && qp_as_unit(holder) != NULL)
        return _("it fires when a unit is placed or summoned, but this one starts on the board");
    if (qp_as_card(holder) != NULL && qp_as_card(holder)->casts != NULL)
        return _("an action card has no unit behind it");
    if (skill->on == QP_ON_USE && qp_as_terrain(holder) != NULL)
        return _("it is an active skill, which terrain cannot use");
    if (skill->on == QP_ON_USE && !qp_game_has(usage->game_type, QP_FEATURE_UNITS))
        return _("it is an active skill, which the pieces of this game cannot use");
    return NULL;
}

/*
 * Warns about a skill that costs more MP than its unit can have. Terrain pays no MP, and neither do
 * skills that are always on or that fire on expiry.
 */
static void check_mp(const Usage *usage, const QpRecord *holder, const QpRecord *link,
                     const QpSkill *skill)
{
    if (skill == NULL || skill->mp <= 0 || skill->on == QP_ON_ALWAYS || skill->on == QP_ON_EXPIRY ||
        link->type->variant == QP_EFFECT_REMOVE || qp_as_terrain(holder) != NULL ||
        usage->may_borrow_cards || (link->type->variant == QP_EFFECT_GRANT && usage->has_award))
        return;

    int most = qp_stat_usage_max_mp(usage->stats, usage->index, holder);
    if (skill->mp > most)
        qp_problems_add_for(
            usage->problems, &qp_no_effect_check, link,
            _("\"%s\" never fires here: it costs %d MP, but its unit has at most %d"),
            skill->named.id, skill->mp, most);
}

static void check_holder(const Usage *usage, const QpRecord *holder)
{
    for (guint i = 0; i < qp_record_n_children(holder); i++) {
        const QpRecord *link = holder->children->pdata[i];
        const QpSkill *skill =
            qp_as_skill(qp_index_look_up(usage->index, &qp_skill_type, skill_named_by(link)));
        const char *cause = why_useless_to(usage, holder, link, skill);
        if (cause != NULL)
            qp_problems_add_for(usage->problems, &qp_no_effect_check, link,
                                _("the skill \"%s\" does nothing here: %s"), skill->named.id,
                                cause);
        else
            check_mp(usage, holder, link, skill);
    }
}

static void check_draws(const Usage *usage, const QpRecord *event)
{
    for (guint i = 0; i < qp_record_n_children(event); i++) {
        const QpLevelEventEffect *draw = qp_as_level_event_effect(event->children->pdata[i]);
        if (draw == NULL || qp_clause_kind(&draw->clause) != QP_EFFECT_DRAW)
            continue;

        int position = MAX(qp_index_find(usage->index, &qp_side_type, draw->filter.side), 0);
        const QpSide *side = qp_as_side(qp_index_record(usage->index, &qp_side_type, position));
        if (side->deck == NULL && side->choose == 0)
            qp_problems_add_for(usage->problems, &qp_no_effect_check, &draw->clause.record,
                                _("%s has no deck to draw from"), qp_named_label(&side->named));
    }
}

static bool is_switched(const GPtrArray *switches, const char *objective, bool active)
{
    for (guint i = 0; i < switches->len; i++) {
        const QpLevelEventEffect *event_effect = switches->pdata[i];
        if (g_strcmp0(event_effect->objective, objective) == 0 &&
            (bool)event_effect->clause.choice == active)
            return true;
    }
    return false;
}

static void check_objective_switches(const Usage *usage, const QpLevel *level)
{
    g_autoptr(GPtrArray) switches = qp_level_event_effects(level, &qp_set_objective_type);

    for (guint i = 0; i < switches->len; i++) {
        const QpLevelEventEffect *event_effect = switches->pdata[i];
        const QpObjective *objective = qp_as_objective(
            qp_index_look_up(usage->index, &qp_objective_type, event_effect->objective));
        if (objective != NULL && objective->active == event_effect->clause.choice &&
            !is_switched(switches, event_effect->objective, !objective->active))
            qp_problems_add_for(usage->problems, &qp_no_effect_check, &event_effect->clause.record,
                                objective->active ? _("the objective \"%s\" is always active")
                                                  : _("the objective \"%s\" is never active"),
                                event_effect->objective);
    }
}

static void find_usage(Usage *usage, const QpLevel *level)
{
    usage->has_award = qp_level_find(level, &qp_award_type, NULL) != NULL;
    for (int i = 0; i < qp_index_count(usage->index, &qp_side_type); i++)
        usage->has_deck |=
            qp_as_side(qp_index_record(usage->index, &qp_side_type, i))->deck != NULL;
    for (int i = 0; i < qp_index_count(usage->index, &qp_skill_type); i++)
        add_tags(usage, qp_as_skill(qp_index_record(usage->index, &qp_skill_type, i))->tags);
    for (int i = 0; i < qp_index_count(usage->index, &qp_card_type); i++) {
        const QpRecord *card = qp_index_record(usage->index, &qp_card_type, i);
        add_tags(usage, qp_as_card(card)->tags);
        add_given_skills(usage->paid, card);
    }
    for (QpSection section = QP_SECTION_PIECES; section <= QP_SECTION_SCENARIO; section++) {
        for (guint i = 0; i < qp_level_count(level, section); i++) {
            if (qp_record_n_children(qp_level_get(level, section, i)) > 0)
                g_ptr_array_add(usage->records, (gpointer)qp_level_get(level, section, i));
        }
    }
    for (guint i = 0; i < usage->records->len; i++)
        note_uses(usage, usage->records->pdata[i]);
}

void qp_check_skills_in_play(const QpGameType *game_type, const QpLevel *level,
                             const QpIndex *index, QpProblems *problems)
{
    if (!qp_game_has(game_type, QP_FEATURE_CARDS) || qp_index_count(index, &qp_side_type) == 0)
        return;

    g_autoptr(GPtrArray) records = qp_find_dependencies_of_level(index, level);
    g_autoptr(GHashTable) cast = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) held = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) paid = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) tags = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool chooses = qp_as_side(qp_index_record(index, &qp_side_type, 0))->choose > 0;
    Usage usage = {game_type, index, records, cast, held, paid, tags, chooses, problems};

    find_usage(&usage, level);
    g_auto(QpStatUsage) stats = qp_stat_usage_find(level, index, records);
    g_autoptr(GHashTable) given = qp_find_given_skills(level, index);
    usage.stats = &stats;
    usage.given = given;
    for (guint i = 0; i < records->len; i++) {
        const QpRecord *record = records->pdata[i];
        if (qp_as_skill(record) != NULL || qp_as_level_event(record) != NULL)
            check_skill(&usage, (const QpSkill *)record);
        check_holder(&usage, record);
        check_draws(&usage, record);
    }
    check_objective_switches(&usage, level);
}
