#include "support/battles.h"

#include "support/levels.h"

QpLevel *starter_level(const char *attributes, const char *grid, const char *rows, const char *body)
{
    g_auto(GStrv) lines = g_strsplit(rows, " ", -1);
    g_autofree char *joined = g_strjoinv("</row><row>", lines);
    g_autofree char *xml =
        g_strdup_printf("<level format='1' rules='tactics' %s><card id='post' hp='20'/>"
                        "<card id='fighter' hp='10' mp='9' attack='2' speed='6'/><board grid='%s'>"
                        "<legend symbol='.' terrain='grass'/><legend symbol=',' "
                        "terrain='dirt'/><legend symbol='#' terrain='rock'/>"
                        "<legend symbol='~' terrain='water'/><legend symbol='^' "
                        "terrain='spikes'/><row>%s</row></board>%s%s</level>",
                        attributes, grid, joined,
                        strstr(body, "<side") == NULL ? "<side id='a'/><side id='b'/>" : "", body);
    QpLevel *level = level_from_xml(xml);
    g_autoptr(QpLevel) starter = qp_level_load_builtin("/org/qipan/starter.library.xml");

    for (guint i = 0; i < qp_level_count(starter, QP_SECTION_DEFINITIONS); i++)
        qp_level_append(level, qp_record_ref(qp_level_get(starter, QP_SECTION_DEFINITIONS, i)));
    return level;
}

QpLevel *mirrored_battle(guint32 seed, int side, int n_units, bool with_decks)
{
    static const char *const cards[] = {"copper",    "silver",  "guard", "captain", "knight",
                                        "berserker", "rogue",   "mage",  "cleric",  "griffin",
                                        "mesmer",    "vampire", "scout", "herald",  "treant"};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GString) body = g_string_new(NULL);
    int last = side - 1;
    gsize length = (gsize)side * (gsize)(side + 1) - 1;
    g_autofree char *rows = g_strnfill(length, ' ');

    /* Rotating an even number of rows by 180° keeps neighbours adjacent on hexes too. */
    for (gsize i = 0; i < length / 2; i++) {
        int x = (int)(i % (gsize)(side + 1));
        int choices = with_decks ? 16 : 15;
        if (x < side)
            rows[i] = rows[length - 1 - i] =
                "..........,,,#~^"[x == 1 || x == last - 1 ? 0
                                                           : g_rand_int_range(random, 0, choices)];
    }
    for (int i = 0; i < n_units; i++) {
        const char *card = cards[g_rand_int_range(random, 0, G_N_ELEMENTS(cards))];
        int y = (side - n_units) / 2 + i;
        g_string_append_printf(
            body, "<unit at='1,%d' card='%s' side='a'/><unit at='%d,%d' card='%s' side='b'/>", y,
            card, last - 1, last - y, card);
    }
    if (with_decks) {
        g_string_append_printf(
            body,
            "<side id='a' deck='warband' deploy='west'/><side id='b' deck='warband' deploy='east'/>"
            "<zone id='west' cells='0,0..1,%d'/><zone id='east' cells='%d,0..%d,%d'/>",
            last, last - 1, last, last);
    }
    return starter_level("rounds='60' timeout='draw'", seed % 2 ? "hex" : "square", rows,
                         body->str);
}

void play_turn(QpState *state, int player, GRand *random)
{
    if (player != RANDOM_PLAYER) {
        g_autoptr(GArray) actions = qp_computer_play_turn(state, (QpStrength)player);
        g_assert_cmpuint(actions->len, >, 0);
        for (guint i = 0; i < actions->len; i++)
            g_assert_true(qp_state_apply(state, g_array_index(actions, QpAction, i), NULL, NULL));
        return;
    }
    for (int side = state->turn; state->turn == side && state->status == QP_STATUS_PLAYING;) {
        g_autoptr(GArray) legal = qp_state_legal_actions(state);
        g_assert_true(qp_state_apply(
            state, g_array_index(legal, QpAction, g_rand_int_range(random, 0, (int)legal->len)),
            NULL, NULL));
    }
}

int play_out(const QpSetup *setup, guint32 seed, int first_player, int second_player)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(QpState) state = qp_state_new(setup, seed);
    while (state->status == QP_STATUS_PLAYING)
        play_turn(state, state->turn == 0 ? first_player : second_player, random);
    return state->winner;
}
