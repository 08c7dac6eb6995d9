#include "e2e/driver.h"

#include "support/levels.h"

#include <gio/gio.h>

/* Only reached when a test fails, so it can be generous to a busy machine. */
static const gint64 patience = 30 * G_TIME_SPAN_SECOND;

static GSubprocess *process;
static GDataInputStream *answers;
static char *error_log;
static guint clicks;

void launch(const char *program, const char *file, const char *settings)
{
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE);
    g_autofree char *home = scratch_path("");
    g_auto(GStrv) pairs = g_strsplit_set(settings, " =", -1);

    const char *homes[] = {"HOME",          "XDG_CACHE_HOME", "XDG_CONFIG_HOME",
                           "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"};
    for (gsize i = 0; i < G_N_ELEMENTS(homes); i++)
        g_subprocess_launcher_setenv(launcher, homes[i], home, TRUE);
    g_subprocess_launcher_setenv(launcher, "G_DEBUG", "fatal-warnings", TRUE);
    for (char **pair = pairs; *pair != NULL; pair += 2)
        g_subprocess_launcher_setenv(launcher, pair[0], pair[1], TRUE);

    clicks = 0;
    error_log = scratch_path(".errors");
    g_subprocess_launcher_set_cwd(launcher, home);
    g_subprocess_launcher_set_stderr_file_path(launcher, error_log);
    write_text(error_log, "");
    process = g_subprocess_launcher_spawn(launcher, NULL, g_getenv(program), file, NULL);
    g_assert_nonnull(process);
    answers = g_data_input_stream_new(g_subprocess_get_stdout_pipe(process));
}

void launch_editor(const char *settings)
{
    launch("QIPAN_EDITOR", NULL, settings);
    await("title", "Welcome to Qipan");
    press_keys("Escape");
}

char *await_exit(void)
{
    for (gint64 start = g_get_monotonic_time(); g_subprocess_get_identifier(process) != NULL;
         g_usleep(20000)) {
        if (g_get_monotonic_time() - start > patience)
            g_error("The program did not end; it shows \"%s\"", ask("text"));
    }

    char *errors = read_text(error_log);
    if (!g_subprocess_wait_check(process, NULL, NULL))
        g_error("The program failed: %s", errors);
    g_clear_object(&answers);
    g_clear_object(&process);
    g_clear_pointer(&error_log, g_free);
    return errors;
}

void crash(void)
{
    g_subprocess_force_exit(process);
    g_subprocess_wait(process, NULL, NULL);
    g_clear_object(&answers);
    g_clear_object(&process);
    g_clear_pointer(&error_log, g_free);
}

void quit(void)
{
    press_keys("ctrl+q");
    g_autofree char *errors = await_exit();
    g_assert_cmpstr(errors, ==, "");
}

char *ask(const char *question)
{
    g_output_stream_printf(g_subprocess_get_stdin_pipe(process), NULL, NULL, NULL, "%s\n",
                           question);
    char *answer = g_data_input_stream_read_line(answers, NULL, NULL, NULL);
    if (answer == NULL)
        g_error("The program died before it answered \"%s\": %s", question, read_text(error_log));
    return answer;
}

static char *poll_until(const char *question, const char *wanted, bool whole)
{
    for (gint64 start = g_get_monotonic_time();; g_usleep(20000)) {
        g_autofree char *answer = ask(question);
        if (whole ? g_str_equal(answer, wanted) : strstr(answer, wanted) != NULL)
            return g_steal_pointer(&answer);
        if (g_get_monotonic_time() - start > patience)
            g_error("\"%s\" should give \"%s\", but gives \"%s\" in \"%s\"", question, wanted,
                    answer, ask("text"));
    }
}

void await(const char *question, const char *expected)
{
    g_free(poll_until(question, expected, true));
}

void await_part(const char *question, const char *part)
{
    g_free(poll_until(question, part, false));
}

void await_idle(void)
{
    for (gint64 start = g_get_monotonic_time(); g_get_monotonic_time() - start < patience;) {
        g_autofree char *before = ask("frames");
        g_usleep(400 * G_TIME_SPAN_MILLISECOND);
        g_autofree char *after = ask("frames");
        if (g_str_equal(before, after) && !g_str_equal(after, "0"))
            return;
    }
    g_error("The program never stops drawing, or never starts");
}

void xdotool(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    /* Keys and clicks reach the program by different ways, so let each click arrive first. */
    g_autofree char *sent = g_strdup_printf("%u", clicks);
    await("clicks", sent);
    clicks += strstr(words, "mousedown 1") != NULL;

    g_autofree char *command = g_strconcat("xdotool ", words, NULL);
    int status = -1;
    g_test_message("%s", command);
    g_assert_true(g_spawn_command_line_sync(command, NULL, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
}

void press_keys(const char *keys)
{
    xdotool("key %s", keys);
}

void type_text(const char *text)
{
    g_autofree char *quoted = g_shell_quote(text);
    xdotool("type %s", quoted);
    await_part("text", text);
}

void point_at(const char *place)
{
    g_autofree char *question = g_strconcat(g_ascii_isdigit(*place) ? "" : "find ", place, NULL);
    g_autofree char *answer = NULL;

    /* What came before may still be changing the layout, so wait until the place holds still. */
    for (bool steady = false; !steady; g_usleep(30 * G_TIME_SPAN_MILLISECOND)) {
        g_autofree char *earlier = g_steal_pointer(&answer);
        answer = poll_until(question, " ", false);
        *strrchr(answer, ' ') = '\0';
        steady = g_strcmp0(earlier, answer) == 0;
    }
    xdotool("mousemove %s", answer);
}

void click(const char *place)
{
    point_at(place);
    xdotool("mousedown 1 mouseup 1");
}

void drag(const char *from, const char *to)
{
    point_at(from);
    xdotool("mousedown 1");
    point_at(to);
    xdotool("mouseup 1");
}

void choose_file(const char *dialog, const char *keys, const char *path)
{
    await("title", dialog);
    press_keys(keys);
    type_text(path);
    /* A newer GTK leaves its completion of a folder behind the cursor. */
    press_keys("shift+End Delete Return");
}

void choose(const char *list, const char *keys)
{
    click(list);
    await_part("find GtkPopover", " ");
    press_keys(keys);
    press_keys("Return");
    await("find GtkPopover", "");
}

void fill_in(const char *field, const char *text)
{
    click(field);
    xdotool("key ctrl+a type '%s'", text);
    press_keys("Return");
}
