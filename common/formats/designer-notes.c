#include "formats/designer-notes.h"

#include "formats/sokoban/text-lines.h"

/* Six or more letters of moves in a row, with any counts, brackets and spaces between them. */
#define MOVES_PATTERN "(?<![[:alpha:]])(?:[lurdns][0-9(), ]*){6}[lurdns]*+(?![[:alpha:]])"

/* A move with a count, in a word that has at least two more moves, such as "3rUl". */
#define COUNTED_MOVES_PATTERN \
    "(?<![[:alnum:]])(?=[lurdns(]*[0-9])(?:[0-9()]*+[lurdns]){3}[lurdns0-9]*+(?![[:alpha:]])"

/* A cell such as "3,12". It does not match "1,000" or a list of years. */
#define CELL_PATTERN "(?<![0-9,.])[0-9]{1,3},[0-9]{1,2}(?![0-9])"

static bool matches(const char *pattern, const char *line)
{
    return g_regex_match_simple(pattern, line, G_REGEX_CASELESS, 0);
}

bool qp_line_has_sokoban_moves(const char *line)
{
    return matches(MOVES_PATTERN "|" COUNTED_MOVES_PATTERN, line);
}

char *qp_notes_without_moves(const char *notes)
{
    g_auto(GStrv) lines = g_strsplit(notes, "\n", -1);
    g_autoptr(GStrvBuilder) kept = g_strv_builder_new();

    for (char **line = lines; *line != NULL; line++) {
        if (!qp_line_has_sokoban_moves(*line) && !qp_line_is_moves(*line, false) &&
            qp_line_inline_moves(*line) == NULL && !matches(CELL_PATTERN, *line))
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
        g_autofree char *kept = record->type == &qp_campaign_type
                                    ? qp_notes_without_moves(qp_record_string(record, field))
                                    : NULL;
        qp_record_reset(copy, field);
        qp_record_set_plain_text(copy, field->name, kept);
    }
    return copy;
}

void qp_level_remove_notes(QpLevel *level)
{
    qp_level_map_all(level, without_notes, NULL);
}
