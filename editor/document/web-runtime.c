#include "document/web-runtime.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "formats/web-page.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define RUNTIME_VARIABLE "QIPAN_WEB_RUNTIME"
#define INSTALLED_RUNTIME "qipan/web/qipan-player.html"

/* Meson writes the checkout's path into this file beside each program, and does not install it. */
#define CHECKOUT_FILE "qipan-checkout.txt"

enum {
    LAST_LINES_KEPT = 8,
    MAX_LINE_LENGTH = 160, /* in characters, so that those lines fit in a dialog */
};

static const char *named_runtime(void)
{
    const char *path = g_getenv(RUNTIME_VARIABLE);
    return path != NULL && *path != '\0' ? path : NULL;
}

static bool have_same_owner(const char *path, const char *other)
{
    GStatBuf first;
    GStatBuf second;
    return g_lstat(path, &first) == 0 && g_lstat(other, &second) == 0 &&
           first.st_uid == second.st_uid;
}

/* Returns the path of the checkout's `dev`, or NULL unless this program is in a build folder. */
static char *find_dev_script(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *file = program != NULL ? qp_file_resolve(program, CHECKOUT_FILE) : NULL;
    g_autofree char *checkout = NULL;

    /* In a shared folder such as /tmp, another user must not be able to choose what is run. */
    if (file == NULL || !have_same_owner(file, program) ||
        !g_file_get_contents(file, &checkout, NULL, NULL) || !g_path_is_absolute(checkout))
        return NULL;

    g_autofree char *script = g_build_filename(g_strchomp(checkout), "dev", NULL);
    return g_file_test(script, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&script) : NULL;
}

bool qp_web_runtime_needs_build(void)
{
    g_autofree char *script = named_runtime() == NULL ? find_dev_script() : NULL;
    return script != NULL;
}

/* Reports a line such as "dev: [3/12] Building GLib". Other lines are ignored. */
static void report_step(const char *line, QpBuildWatcher watcher)
{
    g_auto(GStrv) parts = g_regex_split_simple("^dev: \\[(\\d{1,6})/(\\d{1,6})\\] ", line, 0, 0);

    if (g_strv_length(parts) == 4)
        watcher.on_step((QpBuildStep){(guint)strtoul(parts[1], NULL, 10),
                                      (guint)strtoul(parts[2], NULL, 10), parts[3]},
                        watcher.data);
}

/* Reports the steps until the build ends or is cancelled, and returns its last lines. */
static char *follow_build(GSubprocess *build, QpBuildWatcher watcher)
{
    g_autoptr(GDataInputStream) log = g_data_input_stream_new(g_subprocess_get_stderr_pipe(build));
    g_autoptr(GPtrArray) last = g_ptr_array_new_null_terminated(LAST_LINES_KEPT, g_free, TRUE);

    for (;;) {
        g_autofree char *line = g_data_input_stream_read_line(log, NULL, watcher.cancellable, NULL);
        if (line == NULL)
            return g_strjoinv("\n", (char **)last->pdata);

        g_autofree char *printable = qp_text_printable(g_strchomp(line));
        report_step(printable, watcher);
        if (last->len == LAST_LINES_KEPT)
            g_ptr_array_remove_index(last, 0);
        g_ptr_array_add(last, g_utf8_substring(printable, 0,
                                               MIN(g_utf8_strlen(printable, -1), MAX_LINE_LENGTH)));
    }
}

static void start_own_session(gpointer unused)
{
    setsid();
}

static GSubprocess *start_build(const char *script, bool has_own_session, GError **error)
{
    g_autofree char *checkout = g_path_get_dirname(script);
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);

    g_subprocess_launcher_set_cwd(launcher, checkout);
    if (has_own_session)
        g_subprocess_launcher_set_child_setup(launcher, start_own_session, NULL, NULL);
    return g_subprocess_launcher_spawn(launcher, error, script, "web", NULL);
}

/* Returns the path that the build prints, or NULL. `log` gets the cause of a failure. */
static char *run_build(const char *script, QpBuildWatcher watcher, char **log)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) build = start_build(script, watcher.cancellable != NULL, &error);
    if (build == NULL) {
        *log = qp_text_printable(error->message);
        return NULL;
    }

    /* The process loses its id when it ends, but others of its group may outlive it. */
    g_autofree char *group = g_strdup(g_subprocess_get_identifier(build));
    g_autoptr(GDataInputStream) out = g_data_input_stream_new(g_subprocess_get_stdout_pipe(build));
    *log = follow_build(build, watcher);

    g_autofree char *path = g_data_input_stream_read_line(out, NULL, watcher.cancellable, NULL);
    bool has_succeeded = g_subprocess_wait_check(build, watcher.cancellable, NULL);
    if (g_cancellable_is_cancelled(watcher.cancellable) && group != NULL)
        kill(-(pid_t)strtol(group, NULL, 10), SIGTERM);
    if (!has_succeeded || path == NULL)
        return NULL;
    return g_path_is_absolute(path) ? g_steal_pointer(&path) : qp_file_resolve(script, path);
}

static char *build_runtime(const char *script, QpBuildWatcher watcher, GError **error)
{
    g_autofree char *log = NULL;
    char *path = run_build(script, watcher, &log);
    if (path != NULL)
        return path;

    g_autofree char *checkout = g_path_get_dirname(script);
    g_autofree char *shown = qp_text_printable(checkout);
    qp_refuse(
        error,
        _("the web player could not be built.\n\n%s\n\nRun \"./dev web\" in a terminal in %s, "
          "where it can ask for a password, and then export again"),
        log, shown);
    return NULL;
}

static char *find_installed_runtime(GError **error)
{
    g_autofree char *own_folder = qp_file_installed_data_folder();
    const char *folders[] = {own_folder, QP_DATA_DIR};

    for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *path = g_build_filename(folders[i], INSTALLED_RUNTIME, NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }

    g_autofree char *shown = qp_text_printable(own_folder);
    qp_refuse(error,
              _("the web player is not installed as %s/%s. Install Qipan again with \"./dev "
                "install\", or set %s to the file that \"./dev web\" builds"),
              shown, INSTALLED_RUNTIME, RUNTIME_VARIABLE);
    return NULL;
}

static char *find_runtime(QpBuildWatcher watcher, GError **error)
{
    if (named_runtime() != NULL)
        return g_strdup(named_runtime());

    g_autofree char *script = find_dev_script();
    return script != NULL ? build_runtime(script, watcher, error) : find_installed_runtime(error);
}

GBytes *qp_web_runtime_load(QpBuildWatcher watcher, char **path, GError **error)
{
    *path = find_runtime(watcher, error);
    if (*path == NULL)
        return NULL;

    GBytes *runtime = qp_web_runtime_read(*path, error);
    g_autofree char *shown = qp_text_printable(*path);
    if (runtime == NULL && named_runtime() != NULL)
        g_prefix_error(error, _("cannot use %s, which %s names: "), shown, RUNTIME_VARIABLE);
    else if (runtime == NULL)
        g_prefix_error(error, _("cannot use %s: "), shown);
    return runtime;
}
