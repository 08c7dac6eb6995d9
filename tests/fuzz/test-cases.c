/* The fuzzer's seeds, and the inputs with which it has found faults, through its own targets. */
#include "base/file.h"
#include "fuzz/targets.h"

#include <glib/gstdio.h>

static void run_cases(gconstpointer data)
{
    const FuzzTarget *target = data;
    g_autofree char *here = g_get_current_dir();
    int n_cases = 0;

    g_assert_cmpint(g_chdir(g_test_get_filename(G_TEST_DIST, "fuzz", "cases", target->name, NULL)),
                    ==, 0);
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder)) != NULL; n_cases++) {
        g_autoptr(GBytes) bytes = qp_file_read(name, NULL);
        g_test_message("%s", name);
        target->run(bytes);
    }
    g_assert_cmpint(n_cases, >, 0);
    g_assert_cmpint(g_chdir(here), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const FuzzTarget *target = fuzz_targets; target->name != NULL; target++) {
        g_autofree char *path = g_strconcat("/", target->name, NULL);
        g_test_add_data_func(path, target, run_cases);
    }
    return g_test_run();
}
