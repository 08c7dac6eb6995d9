#include "forms/words.h"

#include "base/i18n.h"
#include "model/skill.h"
#include "play/captions.h"

static const struct {
    const char *word, *label;
} labels[] = {
    {"affects", N_("Affects")},
    {"after-acting", N_("After acting")},
    {"aim", N_("Aim")},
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
    {"axe", N_("Axe")},
    {"banner", N_("Banner")},
    {"before-acting", N_("Before acting")},
    {"bolt", N_("Bolt")},
    {"bow", N_("Bow")},
    {"card", N_("Card")},
    {"casts", N_("Casts (action card)")},
    {"cause", N_("Cause")},
    {"cell", N_("Cell")},
    {"cells", N_("Cells")},
    {"chance", N_("Chance")},
    {"clear", N_("Clear the blocks")},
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
    {"crates", N_("Crates")},
    {"cross", N_("Cross")},
    {"crown", N_("Crown")},
    {"dagger", N_("Dagger")},
    {"damage", N_("Damage")},
    {"dealing-damage", N_("Dealing damage")},
    {"dealt-damage", N_("Dealt damage")},
    {"death", N_("Death")},
    {"deck", N_("Deck")},
    {"defeat", N_("Defeat")},
    {"deploy", N_("Deploy zone")},
    {"dirt", N_("Dirt")},
    {"distance", N_("Distance")},
    {"draw", N_("Draw")},
    {"drop", N_("Drop")},
    {"emblem", N_("Emblem")},
    {"enemies", N_("Enemies")},
    {"enemies-near", N_("Adjacent enemies")},
    {"energy", N_("Energy")},
    {"entered", N_("Entered")},
    {"entry", N_("Entry")},
    {"equal", N_("Equal")},
    {"expiry", N_("Expiry")},
    {"eye", N_("Eye")},
    {"flame", N_("Flame")},
    {"flight", N_("Flight")},
    {"flip-bonus", N_("Percent per extra flip")},
    {"par", N_("Par")},
    {"min-win-rate", N_("Minimum win rate, %")},
    {"max-win-rate", N_("Maximum win rate, %")},
    {"flipped", N_("Flipped")},
    {"floor", N_("Floor")},
    {"frame", N_("Frame")},
    {"free", N_("Free")},
    {"friendly-fire", N_("Friendly fire")},
    {"goal", N_("Goal")},
    {"gold", N_("Gold")},
    {"grant", N_("Grant")},
    {"grass", N_("Grass")},
    {"hand", N_("Hand size")},
    {"has-tag", N_("If: has tag")},
    {"heal", N_("Heal")},
    {"hollow", N_("Spares the centre")},
    {"hp", N_("HP")},
    {"href", N_("File")},
    {"human", N_("Human")},
    {"id", N_("Id")},
    {"in-range", N_("In range")},
    {"include", N_("Library")},
    {"initiative", N_("Initiative")},
    {"is", N_("Is")},
    {"kill", N_("Kill")},
    {"knows", N_("Skill")},
    {"less", N_("Less")},
    {"line-bonus", N_("Line bonus")},
    {"lines", N_("Lines")},
    {"listed", N_("Listed")},
    {"loaded", N_("Starts loaded")},
    {"loss", N_("Loss")},
    {"max-hp", N_("Full HP")},
    {"max-mp", N_("Full MP")},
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
    {"order", N_("Order")},
    {"other", N_("Other")},
    {"owner", N_("Owner")},
    {"passable", N_("Passable")},
    {"pattern", N_("Pattern")},
    {"percent", N_("Percent")},
    {"placed", N_("Placed")},
    {"plain", N_("Plain")},
    {"planks", N_("Planks")},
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
    {"rounds", N_("Last round (0: none)")},
    {"rout", N_("Rout")},
    {"sand", N_("Sand")},
    {"score", N_("Score")},
    {"seed", N_("Seed")},
    {"self", N_("Self")},
    {"shape", N_("Shape")},
    {"shield", N_("Shield")},
    {"shuffled", N_("Shuffled")},
    {"side", N_("Side")},
    {"silver", N_("Silver")},
    {"skill", N_("Skill")},
    {"snow", N_("Snow")},
    {"spear", N_("Spear")},
    {"speed", N_("Speed")},
    {"spikes", N_("Spikes")},
    {"staff", N_("Staff")},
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
    {"teleport", N_("Teleport")},
    {"terrain", N_("Terrain")},
    {"timeout", N_("At the limit")},
    {"times", N_("Uses (0: no limit)")},
    {"to", N_("To")},
    {"took-damage", N_("Took damage")},
    {"trees", N_("Trees")},
    {"turn", N_("Turn")},
    {"title", N_("Title")},
    {"turn-end", N_("Turn end")},
    {"turn-start", N_("Turn start")},
    {"turns", N_("Turns")},
    {"type", N_("Type")},
    {"unit", N_("Unit")},
    {"use", N_("When used")},
    {"wall", N_("Wall")},
    {"water", N_("Water")},
    {"way", N_("Way")},
    {"what", N_("What")},
    {"whose", N_("Whose")},
    {"wing", N_("Wing")},
    {"zone", N_("Zone")},
};

const char *qp_word_label(const char *word)
{
    for (gsize i = 0; i < G_N_ELEMENTS(labels); i++) {
        if (g_str_equal(labels[i].word, word))
            return _(labels[i].label);
    }
    return word;
}

/* Two conditions share their word with an attribute or a keyword. */
const char *qp_type_label(const QpRecordType *type)
{
    if (type->variant == QP_CONDITION_CHANCE)
        return _("If: chance");
    return type->variant == QP_CONDITION_ALL ? _("If: all of") : qp_word_label(type->element);
}

#define IS_ONE_OF(name, ...) g_strv_contains((const char *const[]){__VA_ARGS__, NULL}, name)

static bool matters_to_skill(const QpSkill *skill, const char *name)
{
    if (IS_ONE_OF(name, "range", "aim", "quick"))
        return skill->on == QP_ON_USE;
    if (IS_ONE_OF(name, "mp", "reload", "times"))
        return skill->on != QP_ON_ALWAYS;
    if (IS_ONE_OF(name, "around"))
        return skill->on != QP_ON_USE && skill->on != QP_ON_ALWAYS;
    return !IS_ONE_OF(name, "hollow") || skill->area > 0;
}

static bool matters_to_objective(const QpObjective *objective, const char *name)
{
    if (IS_ONE_OF(name, "unit"))
        return objective->type == QP_OBJECTIVE_DEFEAT || objective->type == QP_OBJECTIVE_REACH;
    if (IS_ONE_OF(name, "zone"))
        return objective->type == QP_OBJECTIVE_REACH;
    return !IS_ONE_OF(name, "amount") || objective->type == QP_OBJECTIVE_SURVIVE ||
           objective->type == QP_OBJECTIVE_SCORE || objective->type == QP_OBJECTIVE_LINES;
}

bool qp_field_is_relevant(const QpRuleset *ruleset, const QpRecord *record, const QpField *field)
{
    const char *name = field->name;

    if (!qp_ruleset_uses(ruleset, record->type->element, name))
        return false;
    if (qp_as_skill(record) != NULL)
        return matters_to_skill(qp_as_skill(record), name);
    if (qp_as_objective(record) != NULL)
        return matters_to_objective(qp_as_objective(record), name);
    if (qp_as_card(record) != NULL && qp_as_card(record)->casts != NULL)
        return !IS_ONE_OF(name, "hp", "mp", "attack", "speed", "range", "combo", "tags");
    if (record->type->variant >= QP_EFFECT_DAMAGE && IS_ONE_OF(name, "of", "whose"))
        return ((const QpClause *)record)->percent != 0;
    if (record->type->variant == QP_CONDITION_COMPARE && IS_ONE_OF(name, "of"))
        return ((const QpClause *)record)->percent != 0;

    if (qp_as_game(record) != NULL)
        return !IS_ONE_OF(name, "format");

    /* These are the file's own business, or are edited on the board and in the inspector. */
    return !IS_ONE_OF(name, "format", "rules", "title", "at") &&
           !(qp_as_zone(record) != NULL && IS_ONE_OF(name, "cells"));
}

char *qp_record_label(const QpRecord *record)
{
    const QpObjective *objective = qp_as_objective(record);

    if (qp_as_heading(record) != NULL)
        return g_strdup(_("Options"));
    if (qp_as_include(record) != NULL)
        return g_strdup(qp_as_include(record)->href);
    if (objective == NULL)
        return qp_caption_for((const QpNamed *)record);

    const char *type = qp_word_label(record->type->fields->keywords[objective->type]);
    g_autofree char *amount =
        matters_to_objective(objective, "amount") ? g_strdup_printf("%d", objective->amount) : NULL;
    const char *zone = matters_to_objective(objective, "zone") ? objective->zone : NULL;
    const char *unit = matters_to_objective(objective, "unit") ? objective->unit : NULL;
    g_autofree char *what =
        g_strjoin(" ", type, amount != NULL ? amount : (zone != NULL ? zone : unit), NULL);
    return g_strjoin(" · ", what, objective->side, NULL);
}
