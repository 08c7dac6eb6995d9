#include "support/program.h"

#include "support/levels.h"

#include <gio/gio.h>

void run_clear(Run *run)
{
    g_free(run->out);
    g_free(run->err);
}

/* A search gets a limit in nodes if it names none, since the default limit is a time. */
static const char *node_limit_for(const char *arguments)
{
    bool searches = g_str_has_prefix(arguments, "solve ") || strstr(arguments, "--solve") != NULL;
    bool has_limit = strstr(arguments, "--time") != NULL || strstr(arguments, "--nodes") != NULL;

    return searches && !has_limit ? " --nodes 100000000000" : "";
}

Run qipan(const char *arguments, const char *input)
{
    g_autofree char *folder = scratch_path("");
    g_autofree char *command = g_strconcat("qipan ", arguments, node_limit_for(arguments), NULL);
    g_auto(GStrv) words = NULL;
    g_assert_true(g_shell_parse_argv(command, NULL, &words, NULL));
    g_free(words[0]);
    words[0] = g_strdup(g_getenv("QIPAN"));

    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                  G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_set_cwd(launcher, folder);
    g_subprocess_launcher_unsetenv(launcher, "DISPLAY");
    g_autoptr(GSubprocess) process =
        g_subprocess_launcher_spawnv(launcher, (const char *const *)words, NULL);
    Run run = {0};
    g_assert_true(g_subprocess_communicate_utf8(process, input, NULL, &run.out, &run.err, NULL));
    g_assert_true(g_subprocess_get_if_exited(process));
    run.status = g_subprocess_get_exit_status(process);
    return run;
}

void expect(const char *arguments, const char *input, int status, const char *out, const char *err)
{
    g_auto(Run) run = qipan(arguments, input);
    g_assert_cmpstr(run.out, ==, out);
    g_assert_cmpstr(run.err, ==, err);
    g_assert_cmpint(run.status, ==, status);
}
