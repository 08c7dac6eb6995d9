/* Tests the board on drivers that give exactly the version that is asked for. See exact-gl.c. */
#include "e2e/driver.h"
#include "support/levels.h"
#include "support/suite.h"

static void assert_draws_with(const char *settings, const char *api)
{
    put("a.xml", "<level format='1' rules='crates'><terrain id='f' colour='#20c020'/><board>"
                 "<legend symbol='.' terrain='f'/><row>....</row></board>"
                 "<pusher at='0,0'/><crate at='1,0'/><goal at='3,0'/></level>");
    launch("QIPAN_PLAYER", "a.xml", settings);
    await_part("2,0", "green");
    await("gl", api);
    quit();
}

static void test_opengl_3_3_is_asked_for(void)
{
    assert_draws_with("QP_TEST_HIGHEST_GL=46", "desktop");
}

static void test_opengl_es_3_0_is_asked_for_where_gtk_uses_es(void)
{
    assert_draws_with("QP_TEST_HIGHEST_GL=46 " ONLY_GLES, "es");
}

static void test_opengl_es_3_0_stands_in_for_an_old_opengl(void)
{
    assert_draws_with("QP_TEST_HIGHEST_GL=32", "es");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(opengl_3_3_is_asked_for);
    ADD_TEST(opengl_es_3_0_is_asked_for_where_gtk_uses_es);
    ADD_TEST(opengl_es_3_0_stands_in_for_an_old_opengl);
    return g_test_run();
}
