#include "formats/designer-notes.h"

#include "formats/sokoban/text-lines.h"

/* The letters n and s are moves on hexes. */
#define MOVE "[lurdnsLURDNS]"
#define WORD(pattern) "(?<![[:alnum:]])" pattern "[lurdnsLURDNS0-9]*+(?![[:alpha:]])"

/* Words and names such as "dull", "Russ" and "3rd" match none of these. */
static const char moves_pattern[] =
    WORD("[lurdnsLURDNS0-9]{0,9}[lurdns][LURDNS]") "|"       /* a push after a step: "rRR" */
    WORD(MOVE "{6}") "|"                                     /* a long word: "rruull" */
    WORD("(?i:[lurd]{0,2}(?:lll|uuu|rrr|ddd))") "|"          /* a letter three times: "RRR" */
    WORD("(?i:(?=[lurd(]*[0-9])(?:[0-9()]*+[lurd]){3})") "|" /* counts: "3r2ul" */
    WORD("(?:" MOVE "[ ,-]+){3}" MOVE);                      /* single letters: "r, r, u, l" */

/* An action such as "move 0,1 3,1" has two cells in a row, or ends in a cell. */
static const char action_pattern[] =
    " [0-9]{1,4},[0-9]{1,4} [0-9]{1,4},[0-9]|[a-z] [0-9]{1,3},[0-9]{1,2}\\s*$";

bool qp_line_has_sokoban_moves(const char *line)
{
    return g_regex_match_simple(moves_pattern, line, 0, 0);
}

static bool has_moves(const char *line)
{
    return qp_line_has_sokoban_moves(line) || qp_line_is_moves(line, false) ||
           qp_line_inline_moves(line) != NULL || g_regex_match_simple(action_pattern, line, 0, 0);
}

char *qp_notes_keep_credit(const char *notes, QpNotesOwner owner)
{
    g_auto(GStrv) lines = g_strsplit(notes, "\n", -1);
    g_autoptr(GStrvBuilder) kept = g_strv_builder_new();

    for (char **line = lines; *line != NULL; line++) {
        bool may_be_credit =
            owner == QP_NOTES_OF_COLLECTION || qp_line_value(*line, "Copyright") != NULL;
        if (may_be_credit && !has_moves(*line))
            g_strv_builder_add(kept, *line);
    }

    g_auto(GStrv) kept_lines = g_strv_builder_end(kept);
    return g_strjoinv("\n", kept_lines);
}

static QpRecord *without_notes(const QpRecord *record, gpointer unused)
{
    QpRecord *copy = qp_record_copy_to_edit(record);

    g_clear_pointer(&copy->foreign_xml, qp_foreign_xml_unref);
    for (guint i = 0; i < qp_record_n_children(record); i++)
        qp_record_replace_child(copy, i, without_notes(record->children->pdata[i], NULL));
    if (record->translations != NULL) {
        g_ptr_array_unref(copy->translations);
        copy->translations = qp_record_array_new();
        for (guint i = 0; i < record->translations->len; i++)
            g_ptr_array_add(copy->translations,
                            without_notes(record->translations->pdata[i], NULL));
    }

    const QpField *field = qp_record_type_find_field(record->type, "notes");
    if (field != NULL && qp_record_string(record, field) != NULL) {
        g_autofree char *kept = qp_notes_keep_credit(
            qp_record_string(record, field),
            record->type == &qp_campaign_type ? QP_NOTES_OF_COLLECTION : QP_NOTES_OF_LEVEL);
        qp_record_reset(copy, field);
        qp_record_set_plain_text(copy, field->name, kept);
    }
    return copy;
}

void qp_level_remove_notes(QpLevel *level)
{
    qp_level_map_all(level, without_notes, NULL);
}

static bool names_schema(const QpForeignNode *node)
{
    return g_str_has_prefix(node->xml, "<!DOCTYPE") || g_str_has_prefix(node->xml, "<?xml-model") ||
           g_str_has_prefix(node->xml, "<?xml-stylesheet");
}

void qp_level_remove_schema_paths(QpLevel *level)
{
    if (qp_level_attributes(level)->record.foreign_xml == NULL)
        return;

    QpForeignXml *xml = qp_level_edit_foreign_xml(level);
    for (guint i = xml->before->len; i-- > 0;) {
        if (names_schema(&g_array_index(xml->before, QpForeignNode, i)))
            g_array_remove_index(xml->before, i);
    }

    /* These attributes are stored with double quotes, and with any in a value escaped. */
    g_autoptr(GRegex) location =
        g_regex_new(" [^ =\"]+:(noNamespaceS|s)chemaLocation=\"[^\"]*\"", 0, 0, NULL);
    g_autofree char *others =
        g_regex_replace_literal(location, xml->attributes->str, -1, 0, "", 0, NULL);
    g_string_assign(xml->attributes, others);
}
