#include "rules/ruleset.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "rules/tactics/tactics.h"

static const QpRuleset *const rulesets[] = {&qp_tactics_ruleset};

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
