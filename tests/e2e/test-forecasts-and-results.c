/* Checks what forecasts, results and the skill form show, in the real windows. */
#include "e2e/driver.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/scenarios.h"
#include "support/suite.h"

static void open_file(const char *program, const char *name)
{
    g_autofree char *path = scratch_path(name);
    launch(program, path, "");
    await_idle();
}

static void test_forecasts_show_odds(void)
{
    g_autofree char *battle = scenario_xml(
        "square", "....",
        "<skill id='evade' on='taking-damage'><chance percent='30'/><modify stat='damage' "
        "percent='-100'/></skill><unit at='0,0' card='knight' side='a'/><unit at='1,0' "
        "card='archer' "
        "side='b' hp='3'><knows skill='evade'/></unit><unit at='3,0' card='dummy' side='b'/>");
    g_autofree char *duel = picture_xml(
        "rules='reversi'", "square", "XO.O ....",
        "<skill id='luck' on='placed' area='1' affects='enemies'><chance "
        "percent='25'/><convert/><damage "
        "amount='5'/></skill><card id='c' attack='10'><knows skill='luck'/></card><deck id='d' "
        "order='random'><entry ref='c'/></deck><side id='x' hp='50' deck='d'/><side id='o' hp='50' "
        "deck='d'/>");

    put("battle.level.xml", battle);
    open_file("QIPAN_PLAYER", "battle.level.xml");
    click("0,0");
    click("1,0");
    await_part("text", "Archer 3 → 0–3 HP, 70% chance to fall.");
    quit();

    put("duel.level.xml", duel);
    open_file("QIPAN_PLAYER", "duel.level.xml");
    point_at("2,0");
    await_part("text", "Flips 1\u00a0(75%) or 2\u00a0(25%) discs.");
    quit();
}

static void put_campaign(void)
{
    g_autofree char *plain = scenario_xml("square", "...",
                                          "<unit at='0,0' card='knight' side='a'/><unit at='1,0' "
                                          "card='dummy' side='b'/><award card='archer'/>");
    g_autofree char *level = replaced(plain, "<level ", "<level par='1' ");

    put("1.xml", level);
    put("game.xml", "<game format='1' id='g'><level id='1' href='1.xml'/></game>");
}

static void toggle_computer(void)
{
    click("options_button");
    click("GtkPopoverMenu/A");
    press_keys("Escape");
    await("find GtkPopoverMenu", "");
}

static void assert_progress(const char *kept, const char *not_kept)
{
    g_autofree char *progress = get("qipan/progress.json");

    assert_contains(progress, kept);
    g_assert_null(strstr(progress, not_kept));
}

static void test_the_result_shows_what_is_kept(void)
{
    put_campaign();
    put("qipan/progress.json", "{\"format\": 1}");
    open_file("QIPAN_PLAYER", "game.xml");
    toggle_computer();
    await_part("text", "The computer won this game");
    await("find 1 card won", "");
    assert_progress("format", "done");

    toggle_computer();
    press_keys("ctrl+r F3");
    click("Play It");
    await_part("text", "You had a hint. The win counts, but not as a best result.|");
    await_part("text", "1 card won");
    await("find par_label", "");
    assert_progress("\"archer\": 1", "best");

    click("Play Again");
    await_idle();
    click("0,0");
    click("1,0");
    click("1,0");
    await_part("text", "As good as par");
    await_part("text", "Already yours");
    assert_progress("\"best\": 1", "\"archer\": 2");
    quit();
}

static void test_forms_keep_skills_working_and_progress_attached(void)
{
    put_campaign();
    open_file("QIPAN_EDITOR", "1.xml");
    click("skills_page");
    fill_in("name_entry", "Zap");
    click("Add Effect or Condition");
    click("Damage");
    fill_in("damage-percent", "150");
    await_part("text", "150% of");
    press_keys("ctrl+s");
    await_part("text", "Saved");
    quit();
    g_autofree char *level = get("1.xml");
    assert_contains(level, "percent=\"150\" of=\"attack\"");

    g_autofree char *path = scratch_path("game.xml");
    launch("QIPAN_EDITOR", path, "");
    await_part("text", "Level 1|Briefing");
    fill_in("game-id", "saga");
    fill_in("game-former-ids", "tale");
    press_keys("ctrl+s");
    await_part("text", "Saved");
    quit();
    g_autofree char *game = get("game.xml");
    assert_contains(game, "id=\"saga\" former-ids=\"tale\"");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(forecasts_show_odds);
    ADD_TEST(the_result_shows_what_is_kept);
    ADD_TEST(forms_keep_skills_working_and_progress_attached);
    return g_test_run();
}
