#include "rules/ruleset.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "rules/blocks/blocks.h"
#include "rules/crates/crates.h"
#include "rules/reversi/reversi.h"
#include "rules/tactics/tactics.h"

static const QpRuleset *const rulesets[] = {&qp_tactics_ruleset, &qp_crates_ruleset,
                                            &qp_blocks_ruleset, &qp_reversi_ruleset};

const QpRuleset *qp_ruleset_find(const char *id, GError **error)
{
    g_autofree char *word = g_strstrip(g_strdup(id));
    const char *ids[G_N_ELEMENTS(rulesets) + 1] = {NULL};
    for (gsize i = 0; i < G_N_ELEMENTS(rulesets); i++)
        ids[i] = rulesets[i]->id;

    int position = qp_text_find_keyword(ids, word);
    if (position >= 0)
        return rulesets[position];

    g_autofree char *known = g_strjoinv(", ", (char **)ids);
    g_autofree char *excerpt = qp_text_excerpt(word);
    qp_refuse(error, _("this version of Qipan has no \"%s\" rules; it has: %s"), excerpt, known);
    return NULL;
}

const QpRuleset *qp_ruleset_of(const QpLevel *level)
{
    const char *id = qp_level_audience(level);
    return id != NULL ? qp_ruleset_find(id, NULL) : NULL;
}

bool qp_ruleset_uses(const QpRuleset *self, const char *word, const char *part)
{
    g_autofree char *whole = g_strjoin(".", word, part, NULL);

    if (self == NULL || g_strv_contains(self->words, whole))
        return true;
    for (gsize i = 0; i < G_N_ELEMENTS(rulesets); i++) {
        if (g_strv_contains(rulesets[i]->words, whole))
            return false;
    }
    return true;
}
