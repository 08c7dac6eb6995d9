#include "model/game-type.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"

const QpGameType *qp_game_type_find(const char *id, GError **error)
{
    g_autofree char *word = g_strstrip(g_strdup(id));

    for (const QpGameType *const *type = qp_game_types; *type != NULL; type++) {
        if (g_ascii_strcasecmp((*type)->id, word) == 0)
            return *type;
    }

    g_autoptr(GString) known = g_string_new(NULL);
    g_autofree char *excerpt = qp_text_excerpt(word);
    for (const QpGameType *const *type = qp_game_types; *type != NULL; type++)
        g_string_append_printf(known, "%s%s", known->len > 0 ? ", " : "", (*type)->id);
    qp_refuse(error, _("this version of Qipan has no \"%s\" rules; it has: %s"), excerpt,
              known->str);
    return NULL;
}

const QpGameType *qp_game_type_of(const QpLevel *level)
{
    const char *id = qp_level_rules_id(level);
    return id != NULL ? qp_game_type_find(id, NULL) : NULL;
}

static const QpPieceType *find_piece(const QpGameType *self, const QpRecordType *record)
{
    for (const QpPieceType *const *piece = self->pieces; *piece != NULL; piece++) {
        if ((*piece)->record == record)
            return *piece;
    }
    return NULL;
}

bool qp_game_has_element(const QpGameType *self, const QpRecordType *type)
{
    if (self != NULL && qp_record_type_is_placed(type))
        return find_piece(self, type) != NULL;
    return qp_game_has(self, type->needs);
}

bool qp_game_has_keyword(const QpGameType *self, const QpField *field, int keyword)
{
    return field->keyword_needs == NULL || qp_game_has(self, field->keyword_needs[keyword]);
}

bool qp_game_has_event_clause(const QpGameType *self, const QpRecordType *type)
{
    return type == &qp_say_type || qp_game_has(self, QP_FEATURE_EVENT_EFFECTS);
}

const QpPieceType *qp_piece_type_of(const QpRecordType *record)
{
    const QpPieceType *piece = NULL;

    for (const QpGameType *const *type = qp_game_types; piece == NULL && *type != NULL; type++)
        piece = find_piece(*type, record);
    return piece;
}

static gpointer list_level_children(gpointer unused)
{
    GPtrArray *types = g_ptr_array_new();

    for (const QpRecordType *const *child = qp_level_type.children; *child != NULL; child++)
        g_ptr_array_add(types, (gpointer)*child);
    for (const QpGameType *const *type = qp_game_types; *type != NULL; type++) {
        for (const QpPieceType *const *piece = (*type)->pieces; *piece != NULL; piece++) {
            if (!g_ptr_array_find(types, (*piece)->record, NULL))
                g_ptr_array_add(types, (gpointer)(*piece)->record);
        }
    }
    g_ptr_array_add(types, NULL);
    return g_ptr_array_free(types, FALSE);
}

const QpRecordType *const *qp_record_type_children(const QpRecordType *type)
{
    static GOnce once = G_ONCE_INIT;

    if (type != &qp_level_type)
        return type->children;
    return g_once(&once, list_level_children, NULL);
}

const QpRecordType *qp_record_type_find_child(const QpRecordType *type, const char *element)
{
    for (const QpRecordType *const *child = qp_record_type_children(type);
         child != NULL && *child != NULL; child++) {
        if (g_str_equal((*child)->element, element))
            return *child;
    }
    return NULL;
}
