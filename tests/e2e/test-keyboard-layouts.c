/* Checks the keys on other keyboard layouts. They are sent by keycode, as a keyboard does. */
#include "e2e/driver.h"
#include "support/levels.h"
#include "support/suite.h"

/* Keycodes, named by what they type on a US keyboard. */
#define KEY_2 "11"
#define KEY_Q "24"
#define KEY_W "25"
#define KEY_E "26"
#define KEY_Y "29"
#define KEY_U "30"
#define KEY_T "28"
#define KEY_A "38"
#define KEY_S "39"
#define KEY_D "40"
#define KEY_Z "52"
#define KEY_X "53"
#define KEY_K "45"

/* `layout` is like "fr" or "us(dvorak)". */
static void use_layout(const char *layout)
{
    g_autofree char *command = g_strconcat("setxkbmap ", layout, NULL);
    int status = -1;

    g_assert_true(g_spawn_command_line_sync(command, NULL, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
}

static void open_room(const char *program, const char *grid)
{
    g_autofree char *level = g_strdup_printf(
        "<level format='1' rules='crates' title='Room'><terrain id='floor'/><terrain id='wall' "
        "passable='false'/><board grid='%s'><legend symbol='.' terrain='floor'/>"
        "<row>.....</row><row>.....</row><row>.....</row></board>"
        "<pusher at='1,1'/><crate at='3,1'/><goal at='4,1'/></level>",
        grid);

    use_layout("us");
    put("a.level.xml", level);
    launch(program, "a.level.xml", "");
    await("board", "..... .@.$. .....");
    await_idle();
}

static void quit_in_us_layout(void)
{
    use_layout("us");
    quit();
}

static void close_help(void)
{
    press_keys("Escape");
    await("find GtkPopover", "");
}

static void step(const char *key, const char *board)
{
    press_keys(key);
    await("board", board);
}

static void test_steps_go_by_position_and_the_compass_follows_the_layout(void)
{
    static const char *const layouts[][2] = {{"ru", "В →|Ы ↓|Ф ←|Ц ↑|"},
                                             {"gr", "Δ →|Σ ↓|Α ←|ς ↑|"},
                                             {"fr", "D →|S ↓|Q ←|Z ↑|"},
                                             {"us(dvorak)", "E →|O ↓|A ←|, ↑|"}};

    open_room("QIPAN_PLAYER", "square");
    await_part("text", "D →|S ↓|A ←|W ↑|");
    for (gsize i = 0; i < G_N_ELEMENTS(layouts); i++) {
        use_layout(layouts[i][0]);
        await_part("text", layouts[i][1]);
        step(KEY_W, ".@... ...$. .....");
        step(KEY_A, "@.... ...$. .....");
        step(KEY_S, "..... @..$. .....");
        step(KEY_D, "..... .@.$. .....");
    }
    press_keys("F1");
    await_part("text", "The arrows and ,, A, O, E step");
    use_layout("fr");
    await_part("text", "The arrows and Z, Q, S, D step");
    close_help();
    quit_in_us_layout();
}

static void test_hex_steps_go_by_position(void)
{
    open_room("QIPAN_PLAYER", "hex");
    use_layout("de");
    await_part("text", "D →|X ↘|Y ↙|A ←|W ↖|E ↗|");
    step(KEY_Z, "..... ...$. .@...");
    step(KEY_Y " " KEY_E, "..... .@.$. .....");
    step(KEY_X, "..... ...$. ..@..");

    /* Colemak types F at the E position, so the shortcut F goes to the key that types E. */
    use_layout("us(colemak)");
    press_keys("F1");
    await_part("text", "and E shows the whole board");
    g_autofree char *fitted = ask("camera");
    close_help();
    press_keys("plus");
    await_idle();
    g_autofree char *zoomed = ask("camera");
    g_assert_cmpstr(zoomed, !=, fitted);
    press_keys(KEY_K);
    await("camera", fitted);
    quit_in_us_layout();
}

static void test_shortcuts_work_without_any_latin_layout(void)
{
    open_room("QIPAN_PLAYER", "square");
    use_layout("ru");
    step(KEY_D " " KEY_D, "..... ...@$ .....");
    step("ctrl+" KEY_Z, "..... ..@$. .....");
    step("ctrl+shift+" KEY_Z, "..... ...@$ .....");
    step(KEY_U, "..... ..@$. .....");
    press_keys(KEY_T);
    await_part("camera", " 1.57 ");

    /* Greek types a semicolon at the Q position. */
    use_layout("gr");
    press_keys("ctrl+" KEY_Q);
    g_autofree char *errors = await_exit();
    g_assert_cmpstr(errors, ==, "");
}

static void test_the_editor_flies_turns_and_takes_digits_in_french(void)
{
    open_room("QIPAN_EDITOR", "square");
    use_layout("fr");

    /* The W position types Z and flies. So the shortcut Z (turn) is on the key that types W. */
    g_autofree char *before = ask("position 1,1");
    xdotool("keydown " KEY_W);
    await_change("position 1,1", before);
    xdotool("keyup " KEY_W);
    await_idle();
    await("board", "..... .@.$. .....");
    step(KEY_Z, "... .@. ... .$. ...");
    step("ctrl+" KEY_W, "..... .@.$. .....");

    press_keys(KEY_2);
    click("0,0");
    await("board", "w.... .@.$. .....");
    press_keys("ctrl+" KEY_S);
    await("title", "Room");
    press_keys("F1");
    await_part("text", "Turn clockwise|W|");
    await_part("text", "Fly|Z|/|Q|/|S|/|D|");
    press_keys("Escape");
    await("title", "Room");
    quit_in_us_layout();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(steps_go_by_position_and_the_compass_follows_the_layout);
    ADD_TEST(hex_steps_go_by_position);
    ADD_TEST(shortcuts_work_without_any_latin_layout);
    ADD_TEST(the_editor_flies_turns_and_takes_digits_in_french);
    return g_test_run();
}
