#include "formats/designer-notes.h"

#include "formats/sokoban/text-lines.h"
#include "model/game-type.h"
#include "rules/ruleset.h"

/* The letters n and s are moves on hexes. */
#define MOVE "[lurdnsLURDNS]"
#define GROUP "(?i:[0-9]{0,3}(?:[lurd][0-9]{0,3}){1,5})"
#define WORD(pattern) "(?<![[:alnum:]])" pattern "[lurdnsLURDNS0-9]*+(?![[:alpha:]])"

/* Words and names such as "dull", "Russ" and "3rd" match none of these. */
static const char moves_pattern[] =
    WORD("[lurdnsLURDNS0-9]{0,9}[lurdns][LURDNS]") "|"       /* a push after a step: "rRR" */
    WORD(MOVE "{6}") "|"                                     /* a long word: "rruull" */
    WORD("(?i:[lurd]{0,2}(?:lll|uuu|rrr|ddd))") "|"          /* a letter three times: "RRR" */
    WORD("(?i:(?=[lurd(]*[0-9])(?:[0-9()]*+[lurd]){3})") "|" /* counts: "3r2ul" */
    WORD("(?:" GROUP "[ ,-]+){2}" GROUP) "|"                 /* short groups: "3r 2u ld" */
    WORD("(?i:[lurd]{3,5}[ ,-]+[lurd]{3})") "|"              /* two longer ones: "rrdl uur" */
    WORD("(?:" MOVE "[ ,-]+){3}" MOVE);                      /* single letters: "r, r, u, l" */

/* Two cells in a row, or a line that ends in a cell, may be an action without its verb. */
static const char cells_pattern[] =
    " [0-9]{1,4},[0-9]{1,4} [0-9]{1,4},[0-9]|[a-z] [0-9]{1,3},[0-9]{1,2}\\s*$";

/* Returns whether a line has a verb of any game's notation and then a cell, as in "place 3,2". */
static bool has_action(const char *line)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();

    for (const QpGameType *const *type = qp_game_types; *type != NULL; type++) {
        for (const QpVerb *verb = (*type)->rules->verbs; verb != NULL && verb->word != NULL; verb++)
            g_strv_builder_add(words, verb->word);
    }

    g_auto(GStrv) verbs = g_strv_builder_end(words);
    g_autofree char *any_verb = g_strjoinv("|", verbs);
    g_autofree char *pattern = g_strdup_printf("\\b(?:%s)\\s+[0-9]+,[0-9]", any_verb);
    return g_regex_match_simple(pattern, line, G_REGEX_CASELESS, 0);
}

bool qp_line_has_sokoban_moves(const char *line)
{
    return g_regex_match_simple(moves_pattern, line, 0, 0) || qp_line_inline_moves(line) != NULL;
}

static bool has_moves(const char *line)
{
    return qp_line_has_sokoban_moves(line) || qp_line_is_moves(line, false) || has_action(line) ||
           g_regex_match_simple(cells_pattern, line, 0, 0);
}

static bool is_credit(const char *line)
{
    return qp_line_value(line, "Copyright") != NULL || qp_line_value(line, "Author") != NULL;
}

char *qp_notes_keep_credit(const char *notes, QpNotesOwner owner)
{
    g_auto(GStrv) lines = g_strsplit(notes, "\n", -1);
    g_autoptr(GStrvBuilder) kept = g_strv_builder_new();

    for (char **line = lines; *line != NULL; line++) {
        if (is_credit(*line) || (owner == QP_NOTES_OF_COLLECTION && !has_moves(*line)))
            g_strv_builder_add(kept, *line);
    }

    g_auto(GStrv) kept_lines = g_strv_builder_end(kept);
    return g_strjoinv("\n", kept_lines);
}

typedef void (*RecordEdit)(QpRecord *copy);

/* Copies a record with its children and translations, and edits each of the copies. */
static QpRecord *edit_deeply(const QpRecord *record, gpointer edit)
{
    QpRecord *copy = qp_record_copy_to_edit(record);

    for (guint i = 0; i < qp_record_n_children(record); i++)
        qp_record_replace_child(copy, i, edit_deeply(record->children->pdata[i], edit));
    if (record->translations != NULL) {
        g_ptr_array_unref(copy->translations);
        copy->translations = qp_record_array_new();
        for (guint i = 0; i < record->translations->len; i++)
            g_ptr_array_add(copy->translations, edit_deeply(record->translations->pdata[i], edit));
    }
    (*(RecordEdit *)edit)(copy);
    return copy;
}

static void remove_notes(QpRecord *record)
{
    const QpField *field = qp_record_type_find_field(record->type, "notes");

    g_clear_pointer(&record->foreign_xml, qp_foreign_xml_unref);
    if (field != NULL && qp_record_string(record, field) != NULL) {
        g_autofree char *kept = qp_notes_keep_credit(
            qp_record_string(record, field),
            record->type == &qp_campaign_type ? QP_NOTES_OF_COLLECTION : QP_NOTES_OF_LEVEL);
        qp_record_reset(record, field);
        qp_record_set_plain_text(record, field->name, kept);
    }
}

void qp_level_remove_notes(QpLevel *level)
{
    qp_level_map_all(level, edit_deeply, &(RecordEdit){remove_notes});
}

/* Removes a DOCTYPE and all processing instructions from an array of QpForeignNode. */
static void remove_declarations(GArray *nodes)
{
    for (guint i = nodes->len; i-- > 0;) {
        const char *xml = g_array_index(nodes, QpForeignNode, i).xml;
        if (g_str_has_prefix(xml, "<!DOCTYPE") || g_str_has_prefix(xml, "<?"))
            g_array_remove_index(nodes, i);
    }
}

static void remove_schema_paths(QpRecord *record)
{
    if (record->foreign_xml == NULL)
        return;

    QpForeignXml *xml = qp_foreign_xml_copy(record->foreign_xml);
    qp_foreign_xml_unref(record->foreign_xml);
    record->foreign_xml = xml;
    remove_declarations(xml->before);
    remove_declarations(xml->inside);
    remove_declarations(xml->after);
    if (xml->attributes->len == 0)
        return;

    /* These attributes are stored with double quotes, and with any in a value escaped. */
    g_autoptr(GRegex) location =
        g_regex_new(" (xml:base|[^ =\"]+:(noNamespaceS|s)chemaLocation)=\"[^\"]*\"", 0, 0, NULL);
    g_autofree char *others =
        g_regex_replace_literal(location, xml->attributes->str, -1, 0, "", 0, NULL);
    g_string_assign(xml->attributes, others);
}

void qp_level_remove_schema_paths(QpLevel *level)
{
    qp_level_map_all(level, edit_deeply, &(RecordEdit){remove_schema_paths});
}
