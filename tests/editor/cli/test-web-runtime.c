/* Where `qipan pack` finds the web runtime, and how it builds that in a checkout. */
#include "base/file.h"
#include "support/levels.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/web-pages.h"

#define PUZZLE "#####\n#@$.#\n#####\nSolution\nR\n"
#define BUILD "echo \"$@\" >ran; echo \"$PWD/built.html\""

static bool exists(const char *name)
{
    g_autofree char *path = scratch_path(name);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void assert_fails(const char *arguments, const char *cause)
{
    g_auto(Run) run = qipan(arguments, NULL);

    assert_contains(run.err, cause);
    g_assert_cmpint(run.status, ==, 1);
    g_assert_false(exists("a.html"));
}

static void assert_exports(const char *err, const char *part_of_runtime)
{
    g_auto(Run) run = qipan("pack a.sok -o a.html", NULL);
    g_assert_cmpstr(run.err, ==, err);
    g_assert_cmpint(run.status, ==, 0);

    g_autofree char *page = get("a.html");
    assert_contains(page, part_of_runtime);
}

static void set_up(const char *commands)
{
    put("a.sok", PUZZLE);
    copy_program("QIPAN");
    make_checkout(commands);
}

static void test_meson_names_the_checkout_beside_the_program(void)
{
    g_autofree char *path = qp_file_resolve(g_getenv("QIPAN"), "qipan-checkout.txt");
    g_autofree char *named = read_text(path);
    g_autofree char *checkout = project_path(".");

    g_assert_true(qp_file_is_same(g_strchomp(named), checkout));
}

static void test_a_checkout_builds_the_runtime_and_shows_only_its_steps(void)
{
    set_up("printf 'dev: [1/2] Building GLib\\nnoise\\ndev: [2/2] Linking\\033[m\\n' >&2; " BUILD);
    assert_exports("Building the web player: [1/2] Building GLib\n"
                   "Building the web player: [2/2] Linking\\x1b[m\n",
                   "The checkout built this");

    g_autofree char *arguments = get("checkout/ran");
    g_assert_cmpstr(arguments, ==, "web\n");
}

static void test_a_failed_build_gives_its_cause_and_what_to_do(void)
{
    set_up("seq 100 >&2; echo 'sudo: a terminal is required' >&2; " BUILD "; exit 1");
    assert_fails("pack a.sok -o a.html", "built.\n\n94\n95\n96\n97\n98\n99\n100\nsudo: a terminal");
    assert_fails("pack a.sok -o a.html", "Run \"./dev web\" in a terminal");
    make_checkout("true");
    assert_fails("pack a.sok -o a.html", "could not be built");
    make_checkout("echo /no/such.html");
    assert_fails("pack a.sok -o a.html", "cannot use /no/such.html");
}

static void test_nothing_is_built_for_a_pack_or_for_an_export_that_must_fail(void)
{
    set_up(BUILD);
    put("bad.sok", "#####\n#@$$.#\n#####\n");
    put("mine.html", "<html>Mine</html>");
    expect("convert a.sok game/", NULL, 0, "", "");
    assert_fails("pack bad.sok -o a.html", "nothing is written");
    assert_fails("pack a.sok -o mine.html", "it is a file of another kind");
    assert_fails("pack a.sok -o no/folder.zip", "No such file or directory");

    g_auto(Run) run = qipan("pack game -o g.qipan", NULL);
    g_assert_cmpint(run.status, ==, 0);
    g_assert_false(exists("checkout/ran"));
}

static void test_the_variable_comes_before_the_checkout(void)
{
    g_autofree char *runtime = project_path("tests/support/web-runtime.html");

    set_up(BUILD);
    g_setenv("QIPAN_WEB_RUNTIME", "gone.html", TRUE);
    assert_fails("pack a.sok -o a.html", "cannot use gone.html, which QIPAN_WEB_RUNTIME names: No");
    g_setenv("QIPAN_WEB_RUNTIME", runtime, TRUE);
    assert_exports("", "This stands in");
    g_assert_false(exists("checkout/ran"));
}

static void test_an_installed_program_runs_no_script_and_uses_the_installed_runtime(void)
{
    g_autofree char *mark = scratch_path("prefix/bin/qipan-checkout.txt");

    set_up(BUILD);
    g_assert_cmpint(remove(mark), ==, 0);
    if (!g_file_test(QP_DATA_DIR "/qipan/web/qipan-player.html", G_FILE_TEST_EXISTS))
        assert_fails("pack a.sok -o a.html", "Install Qipan again with \"./dev install\"");

    g_autofree char *built = get("checkout/built.html");
    g_autofree char *installed = replaced(built, "The checkout built this", "This is installed");
    put("prefix/share/qipan/web/qipan-player.html", installed);
    assert_exports("", "This is installed");
    g_assert_false(exists("checkout/ran"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(meson_names_the_checkout_beside_the_program);
    ADD_TEST(a_checkout_builds_the_runtime_and_shows_only_its_steps);
    ADD_TEST(a_failed_build_gives_its_cause_and_what_to_do);
    ADD_TEST(nothing_is_built_for_a_pack_or_for_an_export_that_must_fail);
    ADD_TEST(the_variable_comes_before_the_checkout);
    ADD_TEST(an_installed_program_runs_no_script_and_uses_the_installed_runtime);
    return g_test_run();
}
