/* The games that are shipped. */
#include "support/levels.h"
#include "support/program.h"
#include "support/suite.h"

static void test_each_is_canonical_proved_and_packs_without_a_warning(void)
{
    static const struct {
        const char *name, *counts;
    } games[] = {
        {"honey-works", "9 levels and 8 solutions"},
        {"lantern-road", "8 levels and 8 solutions"},
        {"night-shift", "20 levels and 20 solutions"},
        {"turncoats", "7 levels and 7 solutions"},
    };
    g_autofree char *folder = project_path("data/games");
    g_autofree char *quoted = g_shell_quote(folder);

    for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autofree char *format = g_strdup_printf("format --check %s/%s", quoted, games[i].name);
        g_autofree char *pack =
            g_strdup_printf("pack --strict %s/%s -o g.qipan", quoted, games[i].name);
        g_auto(Run) packed = qipan(pack, NULL);
        g_auto(Run) proved = qipan("validate --strict --solve g.qipan", NULL);

        expect(format, NULL, 0, "", "");
        g_assert_cmpint(packed.status, ==, 0);
        assert_contains(proved.out, games[i].counts);
        g_assert_cmpint(proved.status, ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(each_is_canonical_proved_and_packs_without_a_warning);
    return g_test_run();
}
