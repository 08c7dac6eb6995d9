#include "rules/ruleset.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "games/blocks/rules/blocks.h"
#include "games/crates/rules/crates.h"
#include "games/reversi/rules/reversi.h"
#include "games/tactics/rules/tactics.h"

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
    const char *id = qp_level_rules_id(level);
    return id != NULL ? qp_ruleset_find(id, NULL) : NULL;
}

/* Maps each word that some ruleset claims to a bit for each that does, by position. */
static gpointer index_words(gpointer unused)
{
    GHashTable *claims = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < G_N_ELEMENTS(rulesets); i++) {
        for (const char *const *word = rulesets[i]->words; *word != NULL; word++) {
            guint bits = GPOINTER_TO_UINT(g_hash_table_lookup(claims, *word));
            g_hash_table_insert(claims, (gpointer)*word, GUINT_TO_POINTER(bits | 1U << i));
        }
    }
    return claims;
}

bool qp_ruleset_uses(const QpRuleset *self, const char *word, const char *part)
{
    static GOnce once = G_ONCE_INIT;
    g_autofree char *joined = part != NULL ? g_strconcat(word, ".", part, NULL) : NULL;
    guint bits = GPOINTER_TO_UINT(
        g_hash_table_lookup(g_once(&once, index_words, NULL), joined != NULL ? joined : word));

    for (guint i = 0; i < G_N_ELEMENTS(rulesets); i++) {
        if (rulesets[i] == self)
            return bits == 0 || (bits >> i & 1) != 0;
    }
    return true;
}
