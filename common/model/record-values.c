/* How each kind of field is spelled in a file. */
#include "model/record.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "model/board.h"
#include "model/cells.h"

#include <string.h>

const char *const qp_flag_keywords[] = {"false", "true", NULL};

/* Refuses control characters other than tab and line ends, since XML cannot store them. */
static bool parse_text(const char *text, char **value, GError **error)
{
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if ((character < ' ' && strchr("\t\n\r", *at) == NULL) || character == 0xfffe ||
            character == 0xffff)
            return qp_refuse(error, _("expected text without control characters"));
    }
    qp_record_set_string(value, text);
    return true;
}

static bool parse_id(const char *word, char **value, GError **error)
{
    bool valid = *word != '\0';
    for (const char *at = word; valid && *at != '\0'; at = g_utf8_next_char(at))
        valid = *at != '#' && !g_unichar_isspace(g_utf8_get_char(at));
    if (!valid)
        return qp_refuse(error, _("expected an id: one word, without white space or \"#\""));
    return parse_text(word, value, error);
}

static bool parse_whole(const char *word, gint64 min, gint64 max, gint64 *value)
{
    return qp_text_scan_integer(&word, min, max, value) && *word == '\0';
}

static bool parse_integer(const char *word, const QpField *field, int *value, GError **error)
{
    gint64 number = 0;
    if (!parse_whole(word, G_MININT, G_MAXINT, &number)) {
        return qp_refuse(error, _("expected a whole number from %d to %d"), field->min, field->max);
    }
    *value = (int)number;
    return true;
}

static bool parse_seed(const char *word, guint32 *value, GError **error)
{
    gint64 number = 0;
    if (!parse_whole(word, 0, G_MAXUINT32, &number))
        return qp_refuse(error, _("expected a whole number from 0 to %u"), G_MAXUINT32);
    *value = (guint32)number;
    return true;
}

static bool parse_keyword(const char *word, const char *const *keywords, int *value, GError **error)
{
    int position = qp_text_find_keyword(keywords, word);
    if (position < 0) {
        g_autofree char *choices = g_strjoinv(", ", (char **)keywords);
        return qp_refuse(error, _("expected one of: %s"), choices);
    }
    *value = position;
    return true;
}

static bool parse_colour(const char *word, int *value, GError **error)
{
    if (word[0] != '#' || strlen(word) != 7 || strspn(word + 1, "0123456789abcdefABCDEF") != 6)
        return qp_refuse(error, _("expected a colour such as #71e096"));
    *value = (int)g_ascii_strtoll(word + 1, NULL, 16);
    return true;
}

static bool parse_symbol(const char *word, gunichar *value, GError **error)
{
    gunichar symbol = g_utf8_get_char(word);
    if (g_utf8_strlen(word, -1) != 1 || symbol == QP_NO_TERRAIN || g_unichar_isspace(symbol))
        return qp_refuse(error, _("expected one character, other than \"_\" or white space"));
    *value = symbol;
    return true;
}

static bool parse_cell(const char *word, QpCell *value, GError **error)
{
    if (!qp_cell_scan(&word, value) || *word != '\0')
        return qp_refuse(error, _("expected a column and a row, such as 4,2"));
    return true;
}

static bool parse_cells(const char *text, char **value, GError **error)
{
    g_autoptr(GArray) boxes = qp_cells_parse(text);
    if (boxes == NULL)
        return qp_refuse(error,
                         _("expected cells such as \"4,2 5,2\", or a box such as \"0,0..2,4\""));

    g_autoptr(GString) canonical = g_string_new(NULL);
    for (guint i = 0; i < boxes->len; i++) {
        QpBox box = g_array_index(boxes, QpBox, i);
        g_string_append_printf(canonical, "%s%d,%d", i > 0 ? " " : "", box.min.x, box.min.y);
        if (!qp_cell_equal(box.min, box.max))
            g_string_append_printf(canonical, "..%d,%d", box.max.x, box.max.y);
    }
    qp_record_set_string(value, canonical->str);
    return true;
}

static bool parse_value(const QpField *field, const char *text, gpointer value, GError **error)
{
    g_autofree char *word = g_strstrip(g_strdup(text));

    switch (field->kind) {
    case QP_FIELD_TEXT:
    case QP_FIELD_PROSE:
    case QP_FIELD_PATH:
        return parse_text(text, value, error);
    case QP_FIELD_CELLS:
        return parse_cells(word, value, error);
    case QP_FIELD_WORD:
    case QP_FIELD_ID:
    case QP_FIELD_REFERENCE:
        return parse_id(word, value, error);
    case QP_FIELD_INTEGER:
        return parse_integer(word, field, value, error);
    case QP_FIELD_SEED:
        return parse_seed(word, value, error);
    case QP_FIELD_FLAG:
        return parse_keyword(word, qp_flag_keywords, value, error);
    case QP_FIELD_KEYWORD:
        return parse_keyword(word, field->keywords, value, error);
    case QP_FIELD_COLOUR:
        return parse_colour(word, value, error);
    case QP_FIELD_SYMBOL:
        return parse_symbol(word, value, error);
    case QP_FIELD_CELL:
        return parse_cell(word, value, error);
    }
    g_return_val_if_reached(false);
}

bool qp_record_parse(QpRecord *self, const QpField *field, const char *text, GError **error)
{
    if (!parse_value(field, text, G_STRUCT_MEMBER_P(self, field->offset), error))
        return false;
    self->given |= 1U << (field - self->type->fields);
    return true;
}

void qp_record_set_plain_text(QpRecord *self, const char *field, const char *text)
{
    g_autofree char *clean = g_strdup(text != NULL ? text : "");

    for (char *at = clean; *at != '\0'; at++) {
        if (g_ascii_iscntrl(*at) && *at != '\n')
            *at = ' ';
    }
    if (*g_strstrip(clean) != '\0')
        qp_record_parse(self, qp_record_type_find_field(self->type, field), clean, NULL);
}

void qp_record_format(const QpRecord *self, const QpField *field, GString *out)
{
    gconstpointer value = qp_record_value(self, field);
    const int *number = value;
    const QpCell *cell = value;

    switch (field->kind) {
    case QP_FIELD_TEXT:
    case QP_FIELD_PROSE:
    case QP_FIELD_PATH:
    case QP_FIELD_WORD:
    case QP_FIELD_CELLS:
    case QP_FIELD_ID:
    case QP_FIELD_REFERENCE:
        g_string_append(out, qp_record_string(self, field));
        break;
    case QP_FIELD_INTEGER:
        g_string_append_printf(out, "%d", *number);
        break;
    case QP_FIELD_SEED:
        g_string_append_printf(out, "%u", *(const guint32 *)value);
        break;
    case QP_FIELD_FLAG:
        g_string_append(out, qp_flag_keywords[*number]);
        break;
    case QP_FIELD_KEYWORD:
        g_string_append(out, field->keywords[*number]);
        break;
    case QP_FIELD_COLOUR:
        g_string_append_printf(out, "#%06x", (guint)*number);
        break;
    case QP_FIELD_SYMBOL:
        g_string_append_unichar(out, *(const gunichar *)value);
        break;
    case QP_FIELD_CELL:
        g_string_append_printf(out, "%d,%d", cell->x, cell->y);
        break;
    }
}
