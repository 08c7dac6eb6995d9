/* Seeded random games, against references that share no code with the rules. */
#include "games/crates/pieces.h"
#include "games/tactics/rules/danger.h"
#include "rules/history.h"
#include "support/heights.h"
#include "support/levels.h"
#include "support/suite.h"

enum {
    SEEDS = 150,
    SIDE = 10,
    FAR = 9999,
};

/* Neighbours by geometry: centres that are one apart. */
static bool touch(QpGridKind kind, QpCell a, QpCell b)
{
    bool hex = kind == QP_GRID_HEX;
    int twice_across = 2 * (a.x - b.x) + (hex ? a.y % 2 - b.y % 2 : 0);
    int down = a.y - b.y;
    return twice_across * twice_across + down * down * (hex ? 3 : 4) == 4;
}

static const QpPiece *piece_on(const QpState *state, QpCell cell)
{
    for (int i = 0; i < state->n_pieces; i++) {
        if (qp_cell_equal(state->pieces[i].at, cell))
            return &state->pieces[i];
    }
    return NULL;
}

static QpCell cell_number(int i)
{
    return (QpCell){i % SIDE, i / SIDE};
}

static bool can_step(const QpLevel *level, QpCell a, QpCell b, int jump)
{
    return touch(qp_level_grid(level).kind, a, b) &&
           ABS(qp_board_height(qp_level_board(level), a) -
               qp_board_height(qp_level_board(level), b)) <= jump;
}

/* Every other level of each grid has hills. */
static QpLevel *level_for(guint32 seed, GRand *random, QpGridKind kind)
{
    QpLevel *level = random_level(random, kind);
    return seed % 4 >= 2 ? with_random_jumps(with_random_heights(level, random, 2), random) : level;
}

/* Relaxes every pair of cells until nothing improves. */
static void relax(const QpLevel *level, int jump, const int entry[SIDE * SIDE],
                  int total[SIDE * SIDE])
{
    for (bool improved = true; improved;) {
        improved = false;
        for (int from = 0; from < SIDE * SIDE; from++) {
            for (int to = 0; total[from] < FAR && to < SIDE * SIDE; to++) {
                if (total[from] + entry[to] < total[to] &&
                    can_step(level, cell_number(from), cell_number(to), jump)) {
                    total[to] = total[from] + entry[to];
                    improved = true;
                }
            }
        }
    }
}

static bool has_cell(const GArray *cells, QpCell cell)
{
    int count = 0;
    for (guint i = 0; i < cells->len; i++)
        count += qp_cell_equal(g_array_index(cells, QpCell, i), cell);
    g_assert_cmpint(count, <=, 1);
    return count == 1;
}

static void check_path(const QpState *state, const QpReach *reach, QpCell to, const int *entry,
                       int cost)
{
    g_autoptr(GArray) path = qp_distances_path(reach->walk, to);
    const QpCell *cells = (const QpCell *)path->data;
    for (guint i = 1; i < path->len; i++) {
        g_assert_true(can_step(state->setup->level, cells[i - 1], cells[i],
                               qp_tactics_card(state, reach->walker.unit)->jump));
        cost -= entry[cells[i].y * SIDE + cells[i].x];
    }
    g_assert_true(qp_cell_equal(cells[path->len - 1], to));
    g_assert_cmpint(cost, ==, 0);
}

static void check_reach(const QpState *state, int unit)
{
    const QpPiece *mover = &state->pieces[unit];
    const QpCard *card = qp_tactics_card(state, unit);
    int entry[SIDE * SIDE];
    int total[SIDE * SIDE];
    int ones[SIDE * SIDE];
    int steps[SIDE * SIDE];

    for (int i = 0; i < SIDE * SIDE; i++) {
        const QpTerrain *terrain = qp_level_terrain_at(state->setup->level, cell_number(i));
        const QpPiece *piece = piece_on(state, cell_number(i));
        bool blocks =
            piece != NULL && (piece->type == &qp_crate_piece || piece->side != mover->side);
        entry[i] = terrain == NULL || !terrain->passable || blocks ? FAR : terrain->cost;
        total[i] = piece == mover ? 0 : FAR;
        ones[i] = 1;
    }
    relax(state->setup->level, card->jump, entry, total);

    g_autoptr(QpReach) reach = qp_reach_new(state, unit);
    for (int i = 0; i < SIDE * SIDE; i++) {
        bool can_move = total[i] <= card->speed && piece_on(state, cell_number(i)) == NULL;
        g_assert_cmpint(has_cell(reach->moves, cell_number(i)), ==, can_move);
        if (can_move)
            check_path(state, reach, cell_number(i), entry, total[i]);
        steps[i] = can_move || total[i] == 0 ? 0 : FAR;
    }
    relax(state->setup->level, FAR, ones, steps);

    g_autoptr(GArray) threat = qp_reach_threat(reach);
    for (int i = 0; i < SIDE * SIDE; i++) {
        bool threatened = card->attack > 0 && steps[i] > 0 && steps[i] <= card->range &&
                          qp_level_terrain_at(state->setup->level, cell_number(i)) != NULL;
        g_assert_cmpint(has_cell(threat, cell_number(i)), ==, threatened);
    }
}

static void check_reach_on(QpGridKind kind)
{
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(QpLevel) level = level_for(seed, random, kind);
        g_autoptr(QpSetup) setup = setup_for(level);
        g_autoptr(QpState) state = qp_state_new(setup, seed);
        for (int piece = 0; piece < state->n_pieces; piece++) {
            if (qp_is_unit(state, piece))
                check_reach(state, piece);
        }
    }
}

static void test_reach_matches_brute_force_on_squares(void)
{
    check_reach_on(QP_GRID_SQUARE);
}

static void test_reach_matches_brute_force_on_hexes(void)
{
    check_reach_on(QP_GRID_HEX);
}

static bool is_listed(const GArray *legal, QpAction action)
{
    for (guint i = 0; i < legal->len; i++) {
        if (memcmp(&g_array_index(legal, QpAction, i), &action, sizeof action) == 0)
            return true;
    }
    return false;
}

static void check_exactly_the_listed_apply(const QpState *state, const GArray *legal)
{
    guint applied = 0;

    for (int i = 0; i < state->n_pieces * QP_TACTICS_END * SIDE * SIDE; i++) {
        QpAction action = {i / (SIDE * SIDE) % QP_TACTICS_END,
                           state->pieces[i / (SIDE * SIDE * QP_TACTICS_END)].at,
                           cell_number(i % (SIDE * SIDE))};
        g_autoptr(QpState) copy = qp_state_copy(state);
        if (qp_state_apply(copy, action, NULL, NULL)) {
            g_assert_true(is_listed(legal, action));
            applied++;
        } else {
            g_assert_cmpmem(copy, copy->size, state, state->size);
        }
    }
    g_assert_cmpuint(applied + 1, ==, legal->len);
}

static void check_lookup(const QpState *state)
{
    for (int i = 0; i < SIDE * SIDE; i++) {
        const QpPiece *piece = piece_on(state, cell_number(i));
        g_assert_cmpint(qp_state_piece_at(state, cell_number(i)), ==,
                        piece != NULL ? piece - state->pieces : -1);
    }
}

static void assert_state_is(const QpHistory *history, const QpState *expected)
{
    const QpState *state = qp_history_state(history);
    g_assert_cmpmem(state, state->size, expected, expected->size);
}

/* Returns whether the game came to an end. */
static bool check_random_game(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(QpLevel) level = level_for(seed, random, seed % 2 ? QP_GRID_HEX : QP_GRID_SQUARE);
    g_autoptr(QpSetup) setup = setup_for(level);
    g_autoptr(QpHistory) history = qp_history_new(setup, seed);
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) recording = g_string_new(NULL);

    while (states->len < 150 && qp_history_state(history)->status == QP_STATUS_PLAYING) {
        const QpState *state = qp_history_state(history);
        g_autoptr(GArray) legal = qp_state_legal_actions(state);
        check_lookup(state);
        if (states->len % 25 == 3)
            check_exactly_the_listed_apply(state, legal);

        /* Now and then take back an action first, so that the history branches. */
        QpAction action =
            g_array_index(legal, QpAction, g_rand_int_range(random, 0, (int)legal->len));
        g_ptr_array_add(states, qp_state_copy(state));
        if (g_rand_int_range(random, 0, 4) == 0) {
            g_assert_true(qp_history_apply(history, (QpAction){QP_TACTICS_END}, NULL, NULL));
            qp_history_undo(history);
        }
        g_assert_true(qp_history_apply(history, action, NULL, NULL));
        g_assert_false(qp_history_can_redo(history));
        setup->game_type->rules->format(setup, action, recording);
        g_string_append_c(recording, '\n');
    }

    g_autoptr(QpState) replay = qp_state_new(setup, seed);
    play_actions(replay, recording->str);
    assert_state_is(history, replay);
    for (guint i = states->len; i-- > 0;) {
        qp_history_undo(history);
        assert_state_is(history, states->pdata[i]);
    }
    g_assert_false(qp_history_can_undo(history));
    while (qp_history_can_redo(history))
        qp_history_redo(history, NULL);
    assert_state_is(history, replay);
    qp_history_restart(history);
    assert_state_is(history, states->pdata[0]);
    return replay->status != QP_STATUS_PLAYING;
}

static void test_random_games_list_undo_and_replay(void)
{
    int ended = 0;
    for (guint32 seed = 0; seed < SEEDS; seed++)
        ended += check_random_game(seed);
    g_assert_cmpint(ended, >, SEEDS / 10);
}

static void test_saving_and_loading_change_nothing(void)
{
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(QpLevel) level = random_level(random, seed % 2 ? QP_GRID_HEX : QP_GRID_SQUARE);
        g_autofree char *saved = level_to_xml(level);
        g_autoptr(QpLevel) loaded = level_from_xml(saved);
        g_autofree char *again = level_to_xml(loaded);

        g_assert_cmpstr(again, ==, saved);
        g_assert_true(qp_grid_equal(qp_level_grid(loaded), qp_level_grid(level)));
        g_autoptr(GArray) changes = qp_board_changes(qp_level_board(loaded), qp_level_board(level));
        g_assert_cmpuint(changes->len, ==, 0);
        for (QpSection section = 0; section < QP_N_SECTIONS; section++) {
            g_assert_cmpuint(qp_level_count(loaded, section), ==, qp_level_count(level, section));
            for (guint i = 0; i < qp_level_count(level, section); i++)
                g_assert_true(qp_record_equal(qp_level_get(loaded, section, i),
                                              qp_level_get(level, section, i)));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(reach_matches_brute_force_on_squares);
    ADD_TEST(reach_matches_brute_force_on_hexes);
    ADD_TEST(random_games_list_undo_and_replay);
    ADD_TEST(saving_and_loading_change_nothing);
    return g_test_run();
}
