#include "rules/describe.h"

#include "base/text.h"

void qp_json_add_number(JsonBuilder *builder, const char *key, gint64 value)
{
    json_builder_add_int_value(json_builder_set_member_name(builder, key), value);
}

void qp_json_add_string(JsonBuilder *builder, const char *key, const char *value)
{
    json_builder_add_string_value(json_builder_set_member_name(builder, key), value);
}

static void add_cell(JsonBuilder *builder, QpCell cell)
{
    g_autofree char *text = g_strdup_printf("%d,%d", cell.x, cell.y);
    json_builder_add_string_value(builder, text);
}

void qp_json_add_cell(JsonBuilder *builder, const char *key, QpCell cell)
{
    add_cell(json_builder_set_member_name(builder, key), cell);
}

void qp_json_add_pieces(JsonBuilder *builder, const char *key, const QpState *state,
                        const QpPieceType *type, bool sorted)
{
    g_autoptr(GArray) cells = qp_cells_new();

    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (state->pieces[piece].type == type && qp_cell_is_set(state->pieces[piece].at))
            g_array_append_vals(cells, &state->pieces[piece].at, 1);
    }
    if (sorted)
        g_array_sort(cells, qp_cell_compare);
    json_builder_begin_array(json_builder_set_member_name(builder, key));
    for (guint i = 0; i < cells->len; i++)
        add_cell(builder, g_array_index(cells, QpCell, i));
    json_builder_end_array(builder);
}

const char **qp_hand_ids(const QpSetup *setup, const QpDeckState *deck_state,
                         const QpDeckSetup *plan, bool fallen)
{
    const char **ids = g_new0(const char *, deck_state->n_hand + 1);
    int count = 0;

    for (int i = 0; i < deck_state->n_hand; i++) {
        int card = qp_deck_state_hand(deck_state, plan)[i];
        if ((card < 0) == fallen)
            ids[count++] = qp_index_get(setup->index, setup->game_type->deck_entry_type,
                                        fallen ? QP_FALLEN_CARD(card) : card)
                               ->id;
    }
    return ids;
}

void qp_json_add_strings(JsonBuilder *builder, const char *key, const char *const *words)
{
    json_builder_begin_array(json_builder_set_member_name(builder, key));
    for (; *words != NULL; words++)
        json_builder_add_string_value(builder, *words);
    json_builder_end_array(builder);
}

void qp_json_add_hand(JsonBuilder *builder, const QpSetup *setup, int side,
                      const QpDeckState *deck_state, const QpDeckSetup *plan)
{
    json_builder_begin_object(builder);
    qp_json_add_string(builder, "side", qp_setup_side(setup, side)->named.id);
    for (int fallen = 0; fallen < 2; fallen++) {
        g_autofree const char **ids = qp_hand_ids(setup, deck_state, plan, fallen);
        qp_json_add_strings(builder, fallen ? "fallen" : "cards", ids);
    }
    qp_json_add_number(builder, "deck", deck_state->n_pile);
    json_builder_end_object(builder);
}

void qp_append_line(GString *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autofree char *printable = qp_text_printable(line);
    g_string_append_printf(out, "%s\n", printable);
}
