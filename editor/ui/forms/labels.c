#include "ui/forms/labels.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "ui/forms/figure-labels.h"
#include "ui/forms/relevance.h"
#include "ui/forms/theme-labels.h"

static const QpWordLabel shared_labels[] = {
    {"active", N_("Active")},
    {"advance", N_("Advance")},
    {"affects", N_("Affects")},
    {"after-acting", N_("After acting")},
    {"after-winning", N_("After winning")},
    {"aim", N_("Aim")},
    {"aim.free", N_("Free cell")},
    {"all", N_("All")},
    {"allies", N_("Allies")},
    {"allies-near", N_("Adjacent allies")},
    {"always", N_("Always")},
    {"amount", N_("Amount")},
    {"any", N_("If: any of")},
    {"area", N_("Area")},
    {"around", N_("Centred on")},
    {"art", N_("Art")},
    {"at", N_("Cell")},
    {"at-least", N_("At least")},
    {"at-most", N_("At most")},
    {"attack", N_("Attack")},
    {"author", N_("Author")},
    {"award", N_("Award")},
    {"award.objective", N_("Only with")},
    {"axe", N_("Axe")},
    {"banner", N_("Banner")},
    {"before-acting", N_("Before acting")},
    {"blocks-sight", N_("Blocks sight")},
    {"bolt", N_("Bolt")},
    {"bonus", N_("Bonus")},
    {"bow", N_("Bow")},
    {"briefing", N_("Briefing")},
    {"card", N_("Card")},
    {"casts", N_("Casts (action card)")},
    {"cause", N_("Cause")},
    {"cell", N_("Cell")},
    {"cells", N_("Cells")},
    {"chance", N_("Chance")},
    {"choose", N_("Deck limit, with cards won")},
    {"clips.attack", N_("Attacking")},
    {"clips.fall", N_("Falling")},
    {"clips.hit", N_("Being hit")},
    {"clips.idle", N_("Standing idle")},
    {"clips.walk", N_("Walking")},
    {"colour", N_("Colour")},
    {"combo", N_("Combo")},
    {"compare", N_("If: compare")},
    {"computer", N_("Computer")},
    {"control", N_("Played by")},
    {"convert", N_("Convert")},
    {"copper", N_("Copper")},
    {"cost", N_("Cost")},
    {"count", N_("Count")},
    {"counters", N_("Counters")},
    {"cover", N_("Cover")},
    {"credits", N_("Credits")},
    {"cross", N_("Cross")},
    {"crown", N_("Crown")},
    {"dagger", N_("Dagger")},
    {"damage", N_("Damage")},
    {"dealing-damage", N_("Dealing damage")},
    {"dealt-damage", N_("Dealt damage")},
    {"death", N_("Death")},
    {"deck", N_("Deck")},
    {"defeat", N_("Defeat")},
    {"defence", N_("Defence")},
    {"deploy", N_("Deploy zone")},
    {"dirt", N_("Dirt")},
    {"distance", N_("Distance")},
    {"draw", N_("Draw")},
    {"drop", N_("Drop")},
    {"emblem", N_("Emblem")},
    {"ending", N_("Ending")},
    {"enemies", N_("Enemies")},
    {"enemies-near", N_("Adjacent enemies")},
    {"energy", N_("Energy")},
    {"entered", N_("Entered")},
    {"entry", N_("Entry")},
    {"equal", N_("Equal")},
    {"event", N_("Event")},
    {"emblem.cross", N_("Healer’s cross")},
    {"event.reload", N_("Rounds between")},
    {"event.times", N_("Times (0: no limit)")},
    {"expiry", N_("Expiry")},
    {"eye", N_("Eye")},
    {"flame", N_("Flame")},
    {"flight", N_("Flight")},
    {"flip-bonus", N_("Percent per extra flip")},
    {"flipped", N_("Flipped")},
    {"floor", N_("Floor")},
    {"frame", N_("Frame")},
    {"free", N_("Free")},
    {"friendly-fire", N_("Friendly fire")},
    {"go", N_("Go to a zone")},
    {"goal", N_("Goal")},
    {"gold", N_("Gold")},
    {"grant", N_("Grant")},
    {"grass", N_("Grass")},
    {"guard", N_("Guard a zone")},
    {"hand", N_("Hand size")},
    {"has-tag", N_("If: has tag")},
    {"heal", N_("Heal")},
    {"hidden", N_("Hidden from players")},
    {"hints", N_("Hints")},
    {"hold", N_("Hold")},
    {"hollow", N_("Spares the centre")},
    {"hp", N_("HP")},
    {"href", N_("File")},
    {"human", N_("Human")},
    {"former-ids", N_("Takes over progress from the ids")},
    {"game", N_("Game")},
    {"game.id", N_("Id (keys players’ progress)")},
    {"id", N_("Id")},
    {"level", N_("Level")},
    {"ignores-sight", N_("Needs no sight")},
    {"in-order", N_("Unlock levels in order")},
    {"in-range", N_("In range")},
    {"include", N_("Library")},
    {"initiative", N_("Initiative")},
    {"is", N_("Is")},
    {"joins", N_("Joins")},
    {"jump", N_("Jump")},
    {"kill", N_("Kill")},
    {"knows", N_("Skill")},
    {"less", N_("Less")},
    {"line-bonus", N_("Line bonus")},
    {"lines", N_("Lines")},
    {"listed", N_("Listed")},
    {"loaded", N_("Starts loaded")},
    {"lose", N_("Loses")},
    {"loss", N_("Loss")},
    {"max-hp", N_("Full HP")},
    {"max-mp", N_("Full MP")},
    {"max-win-rate", N_("Maximum win rate, %")},
    {"min-range", N_("Min. range")},
    {"min-win-rate", N_("Minimum win rate, %")},
    {"model", N_("3D model")},
    {"modify", N_("Modify")},
    {"more", N_("More")},
    {"move", N_("Move")},
    {"mp", N_("MP")},
    {"name", N_("Name")},
    {"never", N_("Never")},
    {"none", N_("None")},
    {"not", N_("If: not")},
    {"notes", N_("Notes")},
    {"objective", N_("Objective")},
    {"of", N_("Of")},
    {"on", N_("Trigger")},
    {"on.action", N_("An action")},
    {"on.loss", N_("The loss")},
    {"on.round", N_("A round")},
    {"on.score", N_("A score")},
    {"on.start", N_("The start")},
    {"on.win", N_("The win")},
    {"on.zone", N_("Entering a zone")},
    {"once", N_("Stays met")},
    {"order", N_("Order")},
    {"other", N_("Other")},
    {"owner", N_("Owner")},
    {"par", N_("Par")},
    {"part", N_("Part")},
    {"passable", N_("Passable")},
    {"pattern", N_("Pattern")},
    {"percent", N_("Percent")},
    {"placed", N_("Placed")},
    {"plain", N_("Plain")},
    {"planks", N_("Planks")},
    {"post", N_("Zone")},
    {"protect", N_("Protect")},
    {"pull", N_("Pull")},
    {"push", N_("Push")},
    {"quick", N_("Costs no act")},
    {"random", N_("Random")},
    {"range", N_("Range")},
    {"reach", N_("Reach")},
    {"ref", N_("Deals")},
    {"refresh", N_("Refresh")},
    {"reload", N_("Reload")},
    {"reloads", N_("Reloads")},
    {"remove", N_("Remove")},
    {"reshuffle", N_("Reshuffle")},
    {"rock", N_("Rock")},
    {"role", N_("When met")},
    {"rounds", N_("Last round (0: none)")},
    {"rout", N_("Rout")},
    {"sand", N_("Sand")},
    {"say", N_("Say")},
    {"say.art", N_("Portrait")},
    {"say.card", N_("Or a card")},
    {"say.unit", N_("Speaker")},
    {"score", N_("Score")},
    {"seed", N_("Seed")},
    {"self", N_("Self")},
    {"set-objective", N_("Change objective")},
    {"set-stance", N_("Change stance")},
    {"set-terrain", N_("Change terrain")},
    {"shape", N_("Shape")},
    {"shield", N_("Shield")},
    {"shuffled", N_("Shuffled")},
    {"side", N_("Side")},
    {"silver", N_("Silver")},
    {"skill", N_("Skill")},
    {"snow", N_("Snow")},
    {"solutions", N_("Solutions may be watched")},
    {"spawn", N_("Reinforce")},
    {"spear", N_("Spear")},
    {"speed", N_("Speed")},
    {"spikes", N_("Spikes")},
    {"staff", N_("Staff")},
    {"stance", N_("Stance")},
    {"star", N_("Star")},
    {"stat", N_("Stat")},
    {"status", N_("Status")},
    {"strikes", N_("Strikes")},
    {"stun", N_("Stun")},
    {"summon", N_("Summon")},
    {"survive", N_("Survive")},
    {"sword", N_("Sword")},
    {"tag", N_("Tag")},
    {"tags", N_("Tags")},
    {"taking-damage", N_("Taking damage")},
    {"target", N_("Target")},
    {"targeted", N_("Targeted")},
    {"taunt", N_("Taunt")},
    {"team", N_("Team, or ally’s id")},
    {"teleport", N_("Teleport")},
    {"terrain", N_("Terrain")},
    {"text", N_("Text")},
    {"timeout", N_("At the limit")},
    {"times", N_("Uses (0: no limit)")},
    {"title", N_("Title")},
    {"to", N_("To")},
    {"took-damage", N_("Took damage")},
    {"trees", N_("Trees")},
    {"turn", N_("Turn")},
    {"turn-end", N_("Turn end")},
    {"turn-start", N_("Turn start")},
    {"turns", N_("Turns")},
    {"type", N_("Type")},
    {"timeout.draw", N_("A draw")},
    {"type.all", N_("All of")},
    {"type.any", N_("Any of")},
    {"undo", N_("Undo")},
    {"undo.turn", N_("Within the turn")},
    {"unit", N_("Unit")},
    {"use", N_("When used")},
    {"wait", N_("Wait for an enemy")},
    {"wall", N_("Wall")},
    {"water", N_("Water")},
    {"way", N_("Way")},
    {"what", N_("What")},
    {"what.turn", N_("Its turn")},
    {"whose", N_("Whose")},
    {"win", N_("Wins")},
    {"wing", N_("Wing")},
    {"within", N_("Within rounds")},
    {"zone", N_("Zone")},
    {NULL},
};

/* Returns the untranslated label of a word in a table, which may be NULL; or NULL if it has none.
 */
static const char *find_label(const QpWordLabel *table, const char *word)
{
    for (const QpWordLabel *entry = table; entry != NULL && entry->word != NULL; entry++) {
        if (g_str_equal(entry->word, word))
            return entry->label;
    }
    return NULL;
}

const char *qp_keyword_label(const char *word)
{
    const char *label = find_label(shared_labels, word);

    if (label == NULL)
        label = find_label(qp_theme_labels, word);
    for (const QpGameType *const *game = qp_game_types; label == NULL && *game != NULL; game++)
        label = find_label((*game)->labels, word);
    label = label != NULL ? _(label) : qp_figure_label(word);
    return label != NULL ? label : word;
}

const char *qp_keyword_label_in(const char *topic, const char *word)
{
    g_autofree char *whole = g_strconcat(topic, ".", word, NULL);
    const char *label = qp_keyword_label(whole);
    return label != whole ? label : qp_keyword_label(word);
}

const char *qp_field_label(const QpRecord *record, const QpField *field)
{
    static const char *const amounts[] = {[QP_WHEN_ROUND] = N_("Round"),
                                          [QP_WHEN_ACTION] = N_("Action number"),
                                          [QP_WHEN_SCORE] = N_("Score"),
                                          [QP_WHEN_LOSS] = NULL};
    const QpLevelEvent *level_event = qp_as_level_event(record);

    if (level_event != NULL && g_str_equal(field->name, "amount") &&
        amounts[level_event->trigger] != NULL)
        return _(amounts[level_event->trigger]);
    return qp_keyword_label_in(record->type->element, field->name);
}

/*
 * Two conditions have the same word as an attribute or a keyword, and so need labels of their own.
 */
const char *qp_type_label(const QpRecordType *type)
{
    if (type->variant == QP_CONDITION_CHANCE)
        return _("If: chance");
    return type->variant == QP_CONDITION_ALL ? _("If: all of") : qp_keyword_label(type->element);
}

static char *objective_label(const QpObjective *objective)
{
    const QpRecord *record = &objective->named.record;
    bool is_guard = objective->role == QP_ROLE_LOSE && objective->type == QP_OBJECTIVE_DEFEAT;
    if (is_guard && objective->named.name == NULL && objective->unit != NULL &&
        objective->side == NULL)
        return g_strdup_printf(_("Loses if “%s” falls"), objective->unit);

    GString *label = g_string_new(qp_record_localised_text(record, "name"));

    if (label->len == 0)
        g_string_assign(
            label, qp_keyword_label_in("type", record->type->fields->keywords[objective->type]));
    for (const char *const *name = (const char *[]){"amount", "unit", "zone", NULL};
         *name != NULL && objective->named.name == NULL; name++) {
        const QpField *field = qp_record_type_find_field(record->type, *name);
        if (qp_field_is_relevant(NULL, record, field) && qp_record_has(record, field))
            qp_record_format(record, field, g_string_append_c(label, ' '));
    }
    if (objective->role != QP_ROLE_WIN)
        g_string_prepend(g_string_prepend(label, _(": ")),
                         objective->role == QP_ROLE_LOSE ? _("Loses") : _("Bonus"));
    if (objective->side != NULL)
        g_string_append_printf(label, " · %s", objective->side);
    return g_string_free(label, FALSE);
}

char *qp_record_label(const QpRecord *record)
{
    const QpUnit *unit = qp_as_unit(record);

    if (qp_as_level(record) != NULL)
        return g_strdup(_("Options"));
    if (qp_as_include(record) != NULL)
        return g_strdup(qp_as_include(record)->href);
    if (unit != NULL)
        return unit->id != NULL ? g_strdup(unit->id)
                                : g_strdup_printf(_("%s %s at %d,%d"), unit->side, unit->card,
                                                  unit->placed.at.x, unit->placed.at.y);
    return qp_as_objective(record) != NULL ? objective_label(qp_as_objective(record))
                                           : qp_caption_for((const QpNamed *)record);
}

char *qp_award_label(const QpAward *award, const QpIndex *index)
{
    const QpRecord *card = qp_index_look_up(index, &qp_card_type, award->card);
    g_autofree char *name = card != NULL ? qp_record_label(card) : g_strdup(award->card);

    return g_strdup_printf("%d × %s", award->count, name);
}
