/* Animation, sounds and dragging on the board of a match, driven by input and ticks alone. */
#include "play/play-board.h"
#include "play/sound/synth.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/test-platform.h"

static const float frame = 1.0F / 60;
static const QpDragAnchor hand = {{{900, 100}}, 144};

typedef struct {
    QpPlayController *controller;
    QpPlayBoard *board;
    QpViewport *viewport;
    QpScene *scene;
    QpDragLayer *drag_layer;
    bool is_ticking;
    int n_inspections, n_confirmations;
} Fixture;

/* How often each sound has been played since the fixture was set up. */
static int n_heard[QP_N_SOUNDS];

static void reset_counts(void)
{
    memset(n_heard, 0, sizeof n_heard);
}

static void count_sound(const QpSoundClip *clip, const float direction[3], float gain)
{
    for (QpSound sound = 0; sound < QP_N_SOUNDS; sound++)
        n_heard[sound] += clip == qp_sound_clip(sound);
}

static void on_started(void *fixture)
{
    qp_play_board_show_start(((Fixture *)fixture)->board);
}

static void on_changed(void *fixture)
{
    qp_play_board_show_state(((Fixture *)fixture)->board);
}

static void on_played(void *fixture, const QpState *state, QpAction action, const GArray *events)
{
    qp_play_board_show_events(((Fixture *)fixture)->board, events);
}

static void ignore(gpointer fixture)
{
}

static void on_inspected(gpointer fixture)
{
    ((Fixture *)fixture)->n_inspections++;
}

static void on_ticks_needed(gpointer fixture)
{
    ((Fixture *)fixture)->is_ticking = true;
}

static bool on_confirm(gpointer fixture)
{
    ((Fixture *)fixture)->n_confirmations++;
    return false;
}

static QpDragAnchor locate_hand(gpointer fixture)
{
    return hand;
}

static void fixture_free(Fixture *fixture)
{
    qp_controller_remove_listener(fixture->controller, fixture);
    qp_play_board_free(fixture->board);
    qp_controller_unref(fixture->controller);
    g_free(fixture);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fixture, fixture_free)

/* Takes the level. */
static Fixture *fixture_new(QpLevel *level)
{
    static const QpControllerListener controller_listener = {on_started, on_changed, on_played};
    static const QpPlayBoardListener listener = {ignore, on_inspected, on_ticks_needed, on_confirm};
    static const QpDragFrontEnd front_end = {ignore, locate_hand};
    g_autoptr(QpSetup) setup = setup_for(level);
    Fixture *fixture = g_new0(Fixture, 1);

    qp_level_free(level);
    fixture->controller = qp_controller_new();
    fixture->board = qp_play_board_new(fixture->controller, &listener, fixture);
    fixture->viewport = qp_play_board_viewport(fixture->board);
    fixture->scene = qp_viewport_scene(fixture->viewport);
    fixture->drag_layer = qp_play_board_drag_layer(fixture->board);
    qp_drag_layer_set_front_end(fixture->drag_layer, &front_end, fixture);
    qp_play_board_set_volume(fixture->board, 100);
    qp_viewport_resize(fixture->viewport, (vec2s){{800, 600}});
    qp_controller_add_listener(fixture->controller, &controller_listener, fixture);
    qp_controller_start(fixture->controller, setup, 0);
    return fixture;
}

static const QpState *state_of(const Fixture *fixture)
{
    return qp_controller_state(fixture->controller);
}

/* Lets one frame pass as a front end does. Returns false if no tick has been asked for. */
static bool tick(Fixture *fixture)
{
    if (!fixture->is_ticking)
        return false;
    qp_play_board_tick(fixture->board, frame);
    fixture->is_ticking = qp_play_board_needs_ticks(fixture->board);
    return true;
}

/* Returns the number of frames until nothing moves. */
static int settle(Fixture *fixture)
{
    int n_frames = 0;
    while (tick(fixture))
        n_frames++;
    return n_frames;
}

static void press(Fixture *fixture, int x, int y)
{
    qp_viewport_button_pressed(fixture->viewport, QP_BUTTON_PRIMARY,
                               screen_point_of_cell(fixture->scene, x, y), QP_MODIFIER_NONE);
}

static void click(Fixture *fixture, int x, int y)
{
    press(fixture, x, y);
    qp_viewport_button_released(fixture->viewport, QP_BUTTON_PRIMARY);
}

static bool press_key(Fixture *fixture, QpKey key)
{
    bool is_used = qp_viewport_key_pressed(fixture->viewport, key, QP_MODIFIER_NONE);
    qp_viewport_key_released(fixture->viewport, key);
    return is_used;
}

static Fixture *corridor(const char *events)
{
    g_autofree char *body = g_strconcat("<goal at='7,0'/>", events, NULL);
    return fixture_new(picture_level("rules='crates'", "square", "@....$..", body));
}

static int frames_of_walk(int speed)
{
    g_autoptr(Fixture) fixture = corridor("");

    qp_play_board_set_volume(fixture->board, 0);
    qp_play_board_set_speed(fixture->board, speed);
    click(fixture, 4, 0);
    g_assert_cmpuint(state_of(fixture)->n_actions, ==, 1);

    int n_frames = settle(fixture);
    assert_picture(state_of(fixture), "....@$..");
    g_assert_cmpint(n_heard[QP_SOUND_STEP], ==, 0);
    return n_frames;
}

/* Each of the four steps takes a tenth of a second, or one frame without animation. */
static void test_only_ticks_move_a_walk_on_at_the_chosen_speed(void)
{
    g_assert_cmpfloat_with_epsilon(frames_of_walk(1), 26, 2.5);
    g_assert_cmpfloat_with_epsilon(frames_of_walk(2), 14, 2.5);
    g_assert_cmpint(frames_of_walk(0), ==, 4);
}

static void test_a_drag_pushes_and_the_win_is_heard_once(void)
{
    g_autoptr(Fixture) fixture = corridor("");

    press(fixture, 5, 0);
    qp_viewport_pointer_moved(fixture->viewport, screen_point_of_cell(fixture->scene, 7, 0));
    qp_viewport_button_released(fixture->viewport, QP_BUTTON_PRIMARY);
    settle(fixture);
    g_assert_cmpint(state_of(fixture)->status, ==, QP_STATUS_WON);
    g_assert_cmpint(n_heard[QP_SOUND_STEP], ==, 6);
    g_assert_cmpint(n_heard[QP_SOUND_PUSH], ==, 2);
    qp_controller_deselect(fixture->controller);
    settle(fixture);
    g_assert_cmpint(n_heard[QP_SOUND_WIN], ==, 1);
}

static void test_step_keys_go_by_the_screen_and_do_not_fly(void)
{
    g_autoptr(Fixture) fixture = corridor("");

    g_assert_true(press_key(fixture, 'd'));
    qp_viewport_run(fixture->viewport, QP_VIEWPORT_TURN_LEFT, QP_MODIFIER_NONE);
    settle(fixture);

    vec3s target = fixture->scene->camera.target;
    g_assert_true(qp_viewport_key_pressed(fixture->viewport, 's', QP_MODIFIER_NONE));
    settle(fixture);
    assert_picture(state_of(fixture), "..@..$..");
    g_assert_true(glms_vec3_eqv(fixture->scene->camera.target, target));
    g_assert_false(qp_viewport_key_pressed(fixture->viewport, 's', QP_MODIFIER_CONTROL));
}

static void test_enter_reads_dialogue_before_it_confirms(void)
{
    g_autoptr(Fixture) fixture = corridor("<event id='s'><say text='a'/><say text='b'/></event>");

    qp_viewport_pointer_moved(fixture->viewport, screen_point_of_cell(fixture->scene, 2, 0));
    g_assert_null(qp_play_board_cell_caption(fixture->board));
    g_assert_true(press_key(fixture, QP_KEY_ENTER));
    g_assert_true(press_key(fixture, ' '));
    g_assert_cmpint(fixture->n_confirmations, ==, 0);
    assert_contains(qp_play_board_cell_caption(fixture->board), "Floor");
    g_assert_false(press_key(fixture, QP_KEY_ENTER));
    g_assert_cmpint(fixture->n_confirmations, ==, 1);
}

static void end_turn(Fixture *fixture)
{
    qp_controller_end_turn(fixture->controller, false);
    settle(fixture);
}

static void test_a_new_turn_is_announced_and_hides_the_state_until_then(void)
{
    g_autoptr(Fixture) fixture =
        fixture_new(sketch_level("square", "...", "0,0:a:knight 2,0:b:knight"));

    qp_controller_end_turn(fixture->controller, false);
    int n_inspections = fixture->n_inspections;
    for (int i = 0; i < 27; i++)
        tick(fixture);
    qp_viewport_pointer_moved(fixture->viewport, screen_point_of_cell(fixture->scene, 2, 0));
    g_assert_cmpfloat_with_epsilon(qp_play_board_announcement(fixture->board), 0.5, 0.01);
    g_assert_cmpstr(qp_play_board_prompt(fixture->board), ==, "");
    g_assert_cmpint(fixture->n_inspections, ==, n_inspections);
    settle(fixture);
    g_assert_cmpfloat(qp_play_board_announcement(fixture->board), ==, 0);
    assert_contains(qp_play_board_prompt(fixture->board), "Click a unit");
    g_assert_cmpint(fixture->n_inspections, >, n_inspections);
    g_assert_cmpint(qp_play_board_piece(fixture->board), ==, 1);
}

static void attack(Fixture *fixture)
{
    click(fixture, 0, 0);
    click(fixture, 1, 0);
    click(fixture, 1, 0);
}

/* The archer falls to the knight's second counterattack. */
static void test_a_fallen_card_flies_from_its_cell_to_the_hand(void)
{
    g_autoptr(Fixture) fixture =
        fixture_new(sketch_level("square", "....", "0,0:a:archer 1,0:b:knight 3,0:a:dummy"));

    attack(fixture);
    end_turn(fixture);
    end_turn(fixture);
    attack(fixture);
    while (qp_drag_layer_count(fixture->drag_layer) == 0)
        g_assert_true(tick(fixture));

    QpFloatingFace card = qp_drag_layer_get(fixture->drag_layer, 0);
    g_assert_cmpstr(card.face->name, ==, "Archer");
    g_assert_true(card.face->is_fallen);
    g_assert_true(glms_vec2_eqv(card.at.centre, screen_point_of_cell(fixture->scene, 0, 0)));
    for (; qp_drag_layer_count(fixture->drag_layer) > 0; tick(fixture))
        card = qp_drag_layer_get(fixture->drag_layer, 0);
    g_assert_cmpfloat(glms_vec2_distance(card.at.centre, hand.centre), <, 1);
}

static void carry_to(Fixture *fixture, vec2s point, bool is_touch)
{
    g_autoptr(GArray) offers = qp_controller_offers(fixture->controller, QP_OFFER_CARD, -1, NULL);
    const QpOffer *offer = &g_array_index(offers, QpOffer, 0);

    qp_controller_pick_offer(fixture->controller, QP_OFFER_CARD, offer->ref);
    qp_play_board_carry(fixture->board, offer->face, point, is_touch);
    settle(fixture);
    g_assert_cmpuint(qp_drag_layer_count(fixture->drag_layer), ==, 1);
}

static void test_a_dropped_shape_is_played_or_flies_home(void)
{
    g_autoptr(Fixture) fixture =
        fixture_new(picture_level("rules='blocks'", "square", "..... ..... .....",
                                  "<shape id='bar' cells='0,0..2,0'/><deck id='d' order='random'>"
                                  "<entry ref='bar'/></deck><side id='p' deck='d'/>"));
    vec2s point = screen_point_of_cell(fixture->scene, 2, 1);

    carry_to(fixture, (vec2s){{-20, 300}}, false);
    qp_play_board_drop(fixture->board, hand);
    g_assert_cmpint(qp_controller_intent(fixture->controller)->offer, ==, QP_OFFER_NONE);
    g_assert_cmpuint(qp_drag_layer_count(fixture->drag_layer), ==, 1);
    settle(fixture);
    g_assert_cmpuint(qp_drag_layer_count(fixture->drag_layer), ==, 0);

    /* A finger carries the shape above itself. */
    carry_to(fixture, glms_vec2_add(point, (vec2s){{0, 90}}), true);
    g_assert_cmpuint(fixture->scene->ghosts->len, ==, 3);
    qp_play_board_drop(fixture->board, hand);
    g_assert_cmpuint(qp_drag_layer_count(fixture->drag_layer), ==, 0);
    assert_picture(state_of(fixture), "..... .BBB. .....");
}

static void test_discs_that_flip_together_make_one_sound(void)
{
    g_autoptr(Fixture) fixture =
        fixture_new(picture_level("rules='reversi'", "square", "XOOO. OX...", PLAIN_SIDES));

    qp_play_board_set_speed(fixture->board, 0);
    click(fixture, 4, 0);
    assert_picture(state_of(fixture), "XXXXX OX...");
    g_assert_cmpint(n_heard[QP_SOUND_FLIP], ==, 1);
}

static void test_each_sound_is_short_audible_and_unclipped(void)
{
    for (QpSound sound = 0; sound < QP_N_SOUNDS; sound++) {
        const QpSoundClip *clip = qp_sound_clip(sound);
        int peak = 0;
        for (guint i = 0; i < clip->count; i++)
            peak = MAX(peak, ABS(clip->samples[i]));
        g_assert_cmpuint(clip->count, <, QP_SOUND_RATE);
        g_assert_cmpint(peak, >, G_MAXINT16 / 10);
        g_assert_cmpint(peak, <, G_MAXINT16);
        g_assert_cmpint(clip->samples[clip->count - 1], ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    test_platform()->has_audio = true;
    test_platform()->open_audio = reset_counts;
    test_platform()->play_sound = count_sound;
    ADD_TEST(only_ticks_move_a_walk_on_at_the_chosen_speed);
    ADD_TEST(a_drag_pushes_and_the_win_is_heard_once);
    ADD_TEST(step_keys_go_by_the_screen_and_do_not_fly);
    ADD_TEST(enter_reads_dialogue_before_it_confirms);
    ADD_TEST(a_new_turn_is_announced_and_hides_the_state_until_then);
    ADD_TEST(a_fallen_card_flies_from_its_cell_to_the_hand);
    ADD_TEST(a_dropped_shape_is_played_or_flies_home);
    ADD_TEST(discs_that_flip_together_make_one_sound);
    ADD_TEST(each_sound_is_short_audible_and_unclipped);
    return g_test_run();
}
