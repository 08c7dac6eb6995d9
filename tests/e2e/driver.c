#include "e2e/driver.h"

#include "support/levels.h"

#include <gio/gio.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static GSubprocess *process;
static GDataInputStream *replies;
static char *error_log;
static guint clicks;

/* What the test is waiting for. It is kept as text, since a signal handler cannot format any. */
static char wait_report[8192];

static void report_wait_and_exit(int signal_number)
{
    _exit(write(STDERR_FILENO, wait_report, strlen(wait_report)) < 0 ? 2 : 1);
}

/* Ambient motion would keep the window from ever being idle. A test may write its own settings. */
static void turn_off_ambient_motion(void)
{
    g_autofree char *path = scratch_path("qipan/player.ini");

    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        write_text(path, "[Player]\nambient-motion=0\n");
}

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

    turn_off_ambient_motion();
    signal(SIGTERM, report_wait_and_exit);
    signal(SIGPIPE, SIG_IGN); /* A question may be sent to a program that has just ended. */
    clicks = 0;
    error_log = scratch_path(".errors");
    g_subprocess_launcher_set_cwd(launcher, home);
    g_subprocess_launcher_set_stderr_file_path(launcher, error_log);
    write_text(error_log, "");
    process = g_subprocess_launcher_spawn(launcher, NULL, g_getenv(program), file, NULL);
    g_assert_nonnull(process);
    replies = g_data_input_stream_new(g_subprocess_get_stdout_pipe(process));
}

void launch_editor(const char *settings)
{
    launch("QIPAN_EDITOR", NULL, settings);
    await("title", "Welcome to Qipan");
    press_keys("Escape");
}

/* Returns the answer that meets a condition (see probe.c), or NULL if the program ends first. */
static char *request(const char *condition, const char *question, const char *text)
{
    g_output_stream_printf(g_subprocess_get_stdin_pipe(process), NULL, NULL, NULL, "%s\t%s\t%s\n",
                           condition, question, text);
    g_snprintf(wait_report, sizeof wait_report, "No reply to \"%s\"\n", question);
    for (;;) {
        g_autofree char *reply = g_data_input_stream_read_line(replies, NULL, NULL, NULL);
        if (reply == NULL || *reply == '=')
            return reply != NULL ? g_strdup(reply + 1) : NULL;
        g_snprintf(wait_report, sizeof wait_report, "Waiting until \"%s\" %s \"%.500s\", %s\n",
                   question, condition, text, reply + 1);
    }
}

static void forget_program(void)
{
    g_clear_object(&replies);
    g_clear_object(&process);
    g_clear_pointer(&error_log, g_free);
}

char *await_exit(void)
{
    g_free(request("never", "title", ""));

    bool has_succeeded = g_subprocess_wait_check(process, NULL, NULL);
    char *errors = read_text(error_log);
    if (!has_succeeded)
        g_error("The program failed: %s", errors);
    forget_program();
    return errors;
}

void crash(void)
{
    g_subprocess_force_exit(process);
    g_subprocess_wait(process, NULL, NULL);
    forget_program();
}

void quit(void)
{
    press_keys("ctrl+q");
    g_autofree char *errors = await_exit();
    g_assert_cmpstr(errors, ==, "");
}

static char *await_answer(const char *condition, const char *question, const char *text)
{
    char *answer = request(condition, question, text);
    if (answer == NULL) {
        g_subprocess_wait(process, NULL, NULL);
        g_error("%sThe program ended with wait status %d: %s", wait_report,
                g_subprocess_get_status(process), read_text(error_log));
    }
    return answer;
}

char *ask(const char *question)
{
    return await_answer("contains", question, "");
}

void await(const char *question, const char *expected)
{
    g_free(await_answer("is", question, expected));
}

void await_part(const char *question, const char *part)
{
    g_free(await_answer("contains", question, part));
}

void await_change(const char *question, const char *old_answer)
{
    g_free(await_answer("is-not", question, old_answer));
}

void await_idle(void)
{
    g_free(await_answer("settles", "frames", ""));
}

/* Each folder is monitored before it is listed, so that no new folder is missed. */
static void monitor_tree(const char *path, GPtrArray *monitors)
{
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    GFileMonitor *monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
    g_assert_nonnull(monitor);
    g_ptr_array_add(monitors, monitor);

    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        if (g_file_test(child, G_FILE_TEST_IS_DIR))
            monitor_tree(child, monitors);
    }
}

void await_files(bool (*is_done)(gconstpointer data), gconstpointer data)
{
    g_autofree char *root = scratch_path("");

    g_strlcpy(wait_report, "Waiting for files\n", sizeof wait_report);
    for (;;) {
        g_autoptr(GPtrArray) monitors = g_ptr_array_new_with_free_func(g_object_unref);
        monitor_tree(root, monitors);
        if (is_done(data))
            return;
        g_main_context_iteration(NULL, TRUE);
    }
}

typedef struct {
    const char *path, *suffix, *text;
} FileSearch;

static bool finds_text(gconstpointer data)
{
    const FileSearch *search = data;
    g_autoptr(GDir) listing = g_dir_open(search->path, 0, NULL);
    g_autofree char *contents = NULL;

    for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *child = g_build_filename(search->path, name, NULL);
        if (finds_text(&(FileSearch){child, search->suffix, search->text}))
            return true;
    }
    return g_str_has_suffix(search->path, search->suffix) &&
           g_file_get_contents(search->path, &contents, NULL, NULL) &&
           strstr(contents, search->text) != NULL;
}

void await_file_with(const char *folder, const char *suffix, const char *text)
{
    g_autofree char *path = scratch_path(folder);
    await_files(finds_text, &(FileSearch){path, suffix, text});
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

void resize_window(int width, int height)
{
    g_autofree char *old_size = await_answer("settles", "size", "");

    xdotool("getactivewindow windowmove 0 0 windowsize %d %d", width, height);
    await_change("size", old_size);
    g_free(await_answer("settles", "size", ""));
}

/* Earlier input may still be changing the layout, so this waits until the place holds still. */
void point_at(const char *place)
{
    g_autofree char *question = g_strconcat("position ", place, NULL);
    g_autofree char *position = await_answer("settles", question, "");

    xdotool("mousemove %s", position);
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
