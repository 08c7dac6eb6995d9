#include "document/new-clause.h"

#include "base/error.h"
#include "base/i18n.h"
#include "model/check-definitions.h"
#include "model/clause-fields.h"
#include "rules/skills/checks.h"

#define CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define HALF_HP "stat=hp is=at-most amount=0 percent=50 of=max-hp"

/* The settings to try for each kind, best first. Those that a record lacks are skipped. */
static const char *const *const settings[QP_N_CLAUSE_KINDS] = {
    [QP_CONDITION_COMPARE] = CHOICES(HALF_HP " whose=self", HALF_HP " whose=target"),
    [QP_CONDITION_HAS_TAG] = CHOICES("whose=self", "whose=target"),
    [QP_CONDITION_CHANCE] = CHOICES("percent=50"),
    [QP_EFFECT_MODIFY] = CHOICES("stat=damage", "stat=attack"),
    [QP_EFFECT_MOVE] = CHOICES("way=push", "way=teleport"),
    [QP_EFFECT_REFRESH] = CHOICES("what=turn", "what=reloads"),
    [QP_EFFECT_SET_STANCE] = CHOICES("stance=hold"),
};

/* Where a clause is: in a skill or an event, and perhaps inside an effect. */
typedef struct {
    const QpLevel *level;
    const QpIndex *index;
    QpClauseScope scope;
    const QpClause *effect;
} Place;

static QpRecordPath path_to_depth(QpRecordPath path, int depth)
{
    path.depth = depth;
    return path;
}

static const QpRecord *ancestor(const QpLevel *level, const QpRecordPath *path, int depth)
{
    QpRecordPath above = path_to_depth(*path, depth);
    return qp_record_path_get(level, &above);
}

static bool is_cast(const QpIndex *index, const QpSkill *skill)
{
    for (int i = 0; i < qp_index_count(index, &qp_card_type); i++) {
        if (g_strcmp0(qp_as_card(qp_index_record(index, &qp_card_type, i))->casts,
                      skill->named.id) == 0)
            return qp_as_skill(&skill->named.record) != NULL;
    }
    return false;
}

static Place place_below(const QpLevel *level, const QpIndex *index, const QpRecordPath *parent)
{
    const QpSkill *skill = (const QpSkill *)ancestor(level, parent, 1);
    const QpClause *outer = parent->depth > 1 ? (const QpClause *)ancestor(level, parent, 2) : NULL;
    Place place = {level, index, qp_clause_scope_in_game(qp_game_type_of(level), skill),
                   outer != NULL && qp_clause_is_effect(outer) ? outer : NULL};

    if (is_cast(index, skill))
        place.scope.no_self = _("an action card has no unit behind it");
    return place;
}

static const char *why_useless(const Place *place, const QpRecord *record)
{
    const QpClause *clause = (const QpClause *)record;
    const char *fault = qp_clause_error(place->scope.skill, clause);

    return fault != NULL
               ? fault
               : qp_clause_why_no_effect(&place->scope, clause,
                                         qp_clause_is_effect(clause) ? clause : place->effect);
}

static void set(QpRecord *record, const char *name, const char *value)
{
    const QpField *field = qp_record_type_find_field(record->type, name);

    if (field == NULL || value == NULL)
        return;
    qp_record_parse(record, field, value, NULL);
    if (!field->required && !qp_field_holds_string(field) &&
        *(const int *)qp_record_value(record, field) == field->default_value)
        qp_record_reset(record, field);
}

static void apply_settings(QpRecord *record, const char *text)
{
    g_auto(GStrv) words = g_strsplit_set(text, " =", -1);

    for (char **word = words; word[0] != NULL && word[1] != NULL; word += 2)
        set(record, word[0], word[1]);
}

/*
 * Returns the targets to try, best first. Damage prefers the other unit in a passive skill with no
 * area, since that skill's area is only its own unit.
 */
static const char *const *targets_for(const Place *place, QpClauseKind kind)
{
    static const char *const usual[] = {"area", "other", "self", NULL};
    static const char *const hostile[] = {"other", "area", "self", NULL};
    const QpSkill *skill = place->scope.skill;

    return kind == QP_EFFECT_DAMAGE && skill->on != QP_ON_USE && skill->area == 0 ? hostile : usual;
}

/*
 * Gives the record the first settings that have an effect, and returns NULL. If none has, it
 * returns why the best ones do nothing.
 */
static const char *try_settings(const Place *place, QpRecord *record)
{
    QpClauseKind kind = (QpClauseKind)record->type->variant;
    const char *const *choices = settings[kind] != NULL ? settings[kind] : CHOICES("");
    const char *cause = NULL;

    for (const char *const *choice = choices; *choice != NULL; choice++) {
        apply_settings(record, *choice);
        for (const char *const *target = targets_for(place, kind); *target != NULL; target++) {
            set(record, "target", *target);
            if (why_useless(place, record) == NULL)
                return NULL;
            cause = cause != NULL ? cause : why_useless(place, record);
        }
    }
    return cause;
}

/*
 * Returns a skill for a clause to name. It prefers the newest passive skill that the game type can
 * trigger, other than the one being edited. `among` is a set of ids, or NULL for all.
 */
static const char *choose_skill(const Place *place, GHashTable *among)
{
    const char *chosen = NULL;
    const QpField *triggers = qp_record_type_find_field(&qp_skill_type, "on");
    int best = -1;

    for (int i = 0; i < qp_index_count(place->index, &qp_skill_type); i++) {
        const QpSkill *skill = qp_as_skill(qp_index_record(place->index, &qp_skill_type, i));
        bool fires = skill->on != QP_ON_USE &&
                     qp_game_has_keyword(qp_game_type_of(place->level), triggers, skill->on);
        int rank = skill != place->scope.skill ? 1 + fires : 0;
        if (rank >= best && (among == NULL || g_hash_table_contains(among, skill->named.id))) {
            chosen = skill->named.id;
            best = rank;
        }
    }
    return chosen;
}

static const char *newest_unit_card(const QpIndex *index)
{
    for (int i = qp_index_count(index, &qp_card_type); i-- > 0;) {
        const QpCard *card = qp_as_card(qp_index_record(index, &qp_card_type, i));
        if (card->casts == NULL)
            return card->named.id;
    }
    return NULL;
}

/* Returns the first tag of a card or a skill, or NULL. */
static char *find_tag(const QpIndex *index)
{
    for (const QpRecordType *const *type = CHILDREN(&qp_card_type, &qp_skill_type); *type != NULL;
         type++) {
        for (int i = 0; i < qp_index_count(index, *type); i++) {
            g_auto(GStrv) tags = qp_split_tags(qp_record_string(
                qp_index_record(index, *type, i), qp_record_type_find_field(*type, "tags")));
            if (tags[0] != NULL && *tags[0] != '\0')
                return g_strdup(tags[0]);
        }
    }
    return NULL;
}

static const char *side_with_deck(const QpIndex *index)
{
    for (int i = 0; i < qp_index_count(index, &qp_side_type); i++) {
        const QpSide *side = qp_as_side(qp_index_record(index, &qp_side_type, i));
        if (side->deck != NULL || side->choose > 0)
            return side->named.id;
    }
    return NULL;
}

/* Chooses what the clause refers to. Returns NULL, or a sentence that says what to make first. */
static const char *choose_references(const Place *place, QpRecord *record)
{
    const QpIndex *index = place->index;
    const QpClause *clause = (const QpClause *)record;
    const QpLevelEventEffect *event_effect = qp_as_level_event_effect(record);
    const QpLevelEvent *event = qp_as_level_event(&place->scope.skill->named.record);
    QpClauseKind kind = qp_clause_kind(clause);

    if (kind == QP_EFFECT_GRANT || kind == QP_EFFECT_REMOVE) {
        bool needs_holder = kind == QP_EFFECT_REMOVE && qp_level_has_board(place->level);
        g_autoptr(GHashTable) given =
            needs_holder ? qp_find_given_skills(place->level, index) : NULL;
        set(record, "skill", choose_skill(place, given));
        if (clause->skill == NULL)
            return needs_holder ? _("Give a card or a unit a skill first.")
                                : _("Make a skill first.");
    }
    if (kind == QP_EFFECT_SUMMON || kind == QP_EFFECT_SPAWN) {
        set(record, "card", newest_unit_card(index));
        return newest_unit_card(index) == NULL ? _("Make a card for a unit first.") : NULL;
    }
    if (kind == QP_CONDITION_HAS_TAG) {
        g_autofree char *tag = find_tag(index);
        set(record, "tag", tag);
        return tag == NULL ? _("Give a card or a skill a tag first.") : NULL;
    }
    if (event_effect != NULL && kind == QP_EFFECT_DRAW) {
        set(record, "side", side_with_deck(index));
        return event_effect->filter.side == NULL ? _("Give a side a deck first.") : NULL;
    }
    if (kind == QP_EFFECT_SET_OBJECTIVE &&
        qp_as_objective(qp_index_look_up(index, &qp_objective_type, event_effect->objective))
            ->active)
        set(record, "active", "false");
    if (event_effect != NULL && event->trigger == QP_WHEN_DEATH &&
        qp_index_count(index, &qp_side_type) > 0)
        set(record, "side", qp_index_get(index, &qp_side_type, 0)->id);
    return NULL;
}

/* Gives a group of conditions its first condition. */
static bool fill_group(const Place *place, QpRecord *group, GError **error)
{
    QpRecord *inner =
        qp_record_new(place->scope.skill->on == QP_ON_ALWAYS ? &qp_compare_type : &qp_chance_type);

    group->children = qp_record_array_new();
    g_ptr_array_add(group->children, inner);
    const char *cause = try_settings(place, inner);
    return cause == NULL || qp_refuse(error, _("That would do nothing here: %s."), cause);
}

/*
 * Gives a skill an area if the record then has an effect. A skill that has an effect already is
 * left alone, since the area would change that effect too.
 */
static bool widen_area(Place *place, QpRecord *record, QpLevel *level, const QpRecordPath *path)
{
    const QpRecord *old = &place->scope.skill->named.record;
    if (qp_as_skill(old) == NULL || qp_as_skill(old)->area > 0 || place->effect != NULL)
        return false;
    for (guint i = 0; i < qp_record_n_children(old); i++) {
        if (qp_clause_is_effect(old->children->pdata[i]))
            return false;
    }

    g_autoptr(QpRecord) wider = qp_record_copy(old);
    set(wider, "area", "1");
    place->scope.skill = qp_as_skill(wider);
    return try_settings(place, record) == NULL &&
           qp_record_path_set_field(level, path, "area", "1", NULL);
}

bool qp_clause_set_defaults(QpRecord *clause, QpLevel *level, const QpRecordPath *parent,
                            GError **error)
{
    g_autoptr(QpIndex) index = qp_index_new(level);
    Place place = place_below(level, index, parent);
    QpClauseKind kind = (QpClauseKind)clause->type->variant;
    if (kind >= QP_CONDITION_ALL && kind <= QP_CONDITION_NOT)
        return fill_group(&place, clause, error);

    const char *missing = choose_references(&place, clause);
    if (missing != NULL)
        return qp_refuse(error, "%s", missing);

    const char *cause = try_settings(&place, clause);
    return cause == NULL || widen_area(&place, clause, level, parent) ||
           qp_refuse(error, _("That would do nothing here: %s."), cause);
}

void qp_skill_reset_active_attributes(QpLevel *level, const QpRecordPath *path)
{
    const QpSkill *skill = qp_as_skill(qp_record_path_get(level, path));
    if (skill == NULL || skill->on == QP_ON_USE)
        return;

    for (const char *const *name = qp_active_skill_attributes; *name != NULL; name++)
        qp_record_path_set_field(level, path, *name, NULL, NULL);
}

bool qp_clause_choose_percent_stat(QpLevel *level, const QpRecordPath *path)
{
    g_autoptr(QpIndex) index = qp_index_new(level);
    QpRecordPath parent = path_to_depth(*path, path->depth - 1);
    Place place = place_below(level, index, &parent);
    g_autoptr(QpRecord) record = qp_record_copy(qp_record_path_get(level, path));
    const QpClause *clause = (const QpClause *)record;
    if (clause->percent == 0 || clause->of != QP_STAT_DAMAGE || why_useless(&place, record) == NULL)
        return false;

    set(record, "of", "attack");
    if (place.scope.no_self != NULL && clause->whose == QP_WHO_SELF)
        set(record, "whose", "target");
    qp_record_path_put(level, *path, g_steal_pointer(&record));
    return true;
}
