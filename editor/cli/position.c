#include "cli/position.h"

#include "base/i18n.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/story.h"
#include "rules/terrain.h"

#include <stdio.h>

static void print_line(const char *text)
{
    g_autofree char *printable = qp_text_printable(text);
    puts(printable);
}

/*
 * Returns A for the first side, B for the second and so on. Ids will not do, as they may share an
 * initial.
 */
static gunichar side_letter(int side)
{
    return side < 26 ? 'A' + (gunichar)side : '?';
}

static gunichar cell_symbol(const QpState *state, const QpLevel *level, QpCell cell)
{
    if (state->setup->game_type->rules->symbol_at != NULL)
        return state->setup->game_type->rules->symbol_at(state, cell);

    int piece = qp_state_piece_at(state, cell);
    if (piece >= 0)
        return state->pieces[piece].side >= 0 ? side_letter(state->pieces[piece].side)
                                              : (gunichar)state->pieces[piece].type->symbol;

    gunichar symbol = qp_board_get(qp_level_board(level), cell);
    return symbol == QP_NO_TERRAIN ? ' ' : symbol;
}

static gunichar height_digit(const QpState *state, const QpLevel *level, QpCell cell)
{
    return qp_setup_has_cell(state->setup, cell)
               ? '0' + (gunichar)qp_setup_height(state->setup, cell)
               : ' ';
}

static void print_board(const QpState *state,
                        gunichar (*symbol_of)(const QpState *state, const QpLevel *level,
                                              QpCell cell))
{
    QpGrid grid = state->setup->grid;
    g_autoptr(QpLevel) level = qp_level_copy(state->setup->level);
    int margin = snprintf(NULL, 0, "%d", grid.height - 1);
    g_autoptr(GString) line = g_string_new(NULL);

    qp_state_copy_terrain_to_level(state, level);
    g_string_printf(line, "%*s ", margin, "");
    for (int x = 0; x < grid.width; x++)
        g_string_append_printf(line, " %d", x % 10);
    print_line(line->str);

    for (int y = 0; y < grid.height; y++) {
        g_string_printf(line, "%*d %s", margin, y, grid.kind == QP_GRID_HEX && y % 2 ? " " : "");
        for (int x = 0; x < grid.width; x++)
            g_string_append_unichar(g_string_append_c(line, ' '),
                                    symbol_of(state, level, (QpCell){x, y}));
        print_line(g_strchomp(line->str));
    }
}

static void print_key(const QpState *state)
{
    g_autoptr(GString) key = g_string_new(NULL);
    bool has_sides = qp_game_has(state->setup->game_type, QP_FEATURE_SIDES);

    for (int side = 0; has_sides && side < state->setup->n_sides; side++) {
        g_string_append_unichar(g_string_append(key, side > 0 ? ", " : ""), side_letter(side));
        g_string_append_printf(key, " %s", qp_setup_side(state->setup, side)->named.id);
    }
    for (const QpPieceType *const *type = state->setup->game_type->pieces; *type != NULL; type++) {
        if ((*type)->symbol_key != NULL)
            g_string_append_printf(key, "%s%s", key->len > 0 ? ", " : "", _((*type)->symbol_key));
    }
    print_line(key->str);
}

static char *describe_status(const QpState *state)
{
    const char *first = qp_setup_side(state->setup, 0)->named.id;

    if (!qp_game_has(state->setup->game_type, QP_FEATURE_OPPONENTS)) {
        return g_strdup(state->status == QP_STATUS_PLAYING
                            ? _("Playing.")
                            : (state->status == QP_STATUS_WON ? _("Won.") : _("Lost.")));
    }
    if (state->status == QP_STATUS_WON)
        return g_strdup_printf(_("Round %d: %s has won."), state->round, first);
    if (state->status == QP_STATUS_LOST)
        return g_strdup_printf(_("Round %d: %s has lost."), state->round, first);
    if (state->status == QP_STATUS_DRAW)
        return g_strdup_printf(_("Round %d: a draw."), state->round);
    return g_strdup_printf(_("Round %d: %s to play."), state->round,
                           qp_setup_side(state->setup, state->turn)->named.id);
}

void qp_position_print_text(const QpState *state, const GArray *events)
{
    g_autoptr(GString) details = g_string_new(NULL);
    g_autofree char *status = describe_status(state);
    state->setup->game_type->rules->describe_text(state, details);
    qp_story_describe_text(state, events, details);

    print_line(qp_level_title(state->setup->level));
    putchar('\n');
    print_board(state, cell_symbol);
    putchar('\n');
    if (state->setup->heights != NULL) {
        print_line(_("Heights"));
        print_board(state, height_digit);
        putchar('\n');
    }
    if (state->setup->game_type->rules->symbol_at == NULL)
        print_key(state);
    printf("%s\n", details->str);
    print_line(status);
}

static void add_legal_actions(json_t *array, const QpState *state)
{
    g_autoptr(GArray) actions = qp_state_legal_actions(state);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < actions->len; i++) {
        state->setup->game_type->rules->format(state->setup, g_array_index(actions, QpAction, i),
                                               g_string_truncate(text, 0));
        qp_json_append_string(array, text->str);
    }
}

void qp_position_print_json(const QpState *state, const GArray *events)
{
    json_auto_t *object = json_object();

    qp_json_add_string(object, "status", qp_status_name(state->status));
    qp_json_add_string(object, "turn", qp_setup_side(state->setup, state->turn)->named.id);
    qp_json_add_number(object, "round", state->round);
    state->setup->game_type->rules->describe_json(state, object);
    qp_story_describe_json(state, events, object);
    add_legal_actions(qp_json_add_array(object, "legal"), state);
    qp_print_json(object);
}
