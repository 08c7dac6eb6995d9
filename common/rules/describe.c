#include "rules/describe.h"

#include "base/text.h"

void qp_json_add_pieces(json_t *object, const char *key, const QpState *state,
                        const QpPieceType *type, bool sorted)
{
    g_autoptr(GArray) cells = qp_cells_new();

    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (state->pieces[piece].type == type && qp_cell_is_set(state->pieces[piece].at))
            g_array_append_vals(cells, &state->pieces[piece].at, 1);
    }
    if (sorted)
        g_array_sort(cells, qp_cell_compare);

    json_t *array = qp_json_add_array(object, key);
    for (guint i = 0; i < cells->len; i++)
        qp_json_append_cell(array, g_array_index(cells, QpCell, i));
}

const char **qp_hand_ids(const QpSetup *setup, const QpDeckState *deck_state,
                         const QpDeckSetup *deck, bool fallen)
{
    const char **ids = g_new0(const char *, deck_state->n_hand + 1);
    int count = 0;

    for (int i = 0; i < deck_state->n_hand; i++) {
        int card = qp_deck_state_hand(deck_state, deck)[i];
        if ((card < 0) == fallen)
            ids[count++] = qp_index_get(setup->index, setup->game_type->deck_entry_type,
                                        fallen ? QP_FALLEN_CARD(card) : card)
                               ->id;
    }
    return ids;
}

void qp_json_append_hand(json_t *array, const QpSetup *setup, int side,
                         const QpDeckState *deck_state, const QpDeckSetup *deck)
{
    json_t *object = qp_json_append_object(array);

    qp_json_add_string(object, "side", qp_setup_side(setup, side)->named.id);
    for (int fallen = 0; fallen < 2; fallen++) {
        g_autofree const char **ids = qp_hand_ids(setup, deck_state, deck, fallen);
        qp_json_add_strings(object, fallen ? "fallen" : "cards", ids);
    }
    qp_json_add_number(object, "deck", deck_state->n_pile);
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
