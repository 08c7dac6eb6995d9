/*
 * Compares whole programs with their peers, in the folder that inputs.c wrote. This program must
 * use little memory, since a child's peak memory is never reported as less than its parent's.
 */
#include "bench/report.h"

#include <stdbool.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_RUNS = 21,
};

typedef struct {
    double milliseconds, megabytes;
    double answer; /* the number that it printed, if any */
} Cost;

static Cost run(const char *command)
{
    g_auto(GStrv) words = g_strsplit(command, " ", -1);
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) output = g_string_new(NULL);
    gint64 start = g_get_monotonic_time();
    g_autofree char *stamp = g_strdup_printf("%" G_GINT64_FORMAT, start);
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "QP_STARTED", stamp, TRUE);
    GPid child = 0;
    int pipe = -1;
    int status = 0;
    char block[BUFSIZ];
    struct rusage usage = {0};

    g_spawn_async_with_pipes(NULL, words, environment,
                             G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                 G_SPAWN_LEAVE_DESCRIPTORS_OPEN,
                             NULL, NULL, &child, NULL, &pipe, NULL, &error);
    g_assert_no_error(error);
    for (gssize length; (length = read(pipe, block, sizeof block)) > 0;)
        g_string_append_len(output, block, length);
    close(pipe);
    if (wait4(child, &status, 0, &usage) != child || status != 0)
        g_error("\"%s\" failed: %s", command, output->str);
    return (Cost){milliseconds_since(start), (double)usage.ru_maxrss / 1024,
                  g_ascii_strtod(output->str, NULL)};
}

/* Runs two commands alternately, after one run of each to warm the caches. */
static void run_pair(const char *ours, const char *theirs, int n_runs, Cost medians[2])
{
    double milliseconds[2][MAX_RUNS];
    double megabytes[2][MAX_RUNS];
    double answers[2][MAX_RUNS];

    run(ours);
    run(theirs);
    for (int i = 0; i < 2 * n_runs; i++) {
        Cost cost = run(i % 2 == 0 ? ours : theirs);
        milliseconds[i % 2][i / 2] = cost.milliseconds;
        megabytes[i % 2][i / 2] = cost.megabytes;
        answers[i % 2][i / 2] = cost.answer;
    }
    for (int who = 0; who < 2; who++)
        medians[who] = (Cost){median(milliseconds[who], n_runs), median(megabytes[who], n_runs),
                              median(answers[who], n_runs)};
}

static void compare_converting(void)
{
    Cost costs[2];

    run("qipan convert one/huge.level.xml one/huge.tmx");
    run_pair("qipan convert one/huge.level.xml one/copy.level.xml",
             "tiled --export-map tmx one/huge.tmx one/copy.tmx", 7, costs);
    report_faster("Load and save 1024x1024, beside Tiled", costs[0].milliseconds,
                  costs[1].milliseconds, 5);
    report_at_most("  its memory", costs[0].megabytes, costs[1].megabytes, "MB", 1);
}

static void compare_validating(void)
{
    g_autoptr(GString) xmllint = g_string_new("xmllint --noout starter.library.xml");
    g_autoptr(GDir) folder = g_dir_open("many", 0, NULL);
    Cost costs[2];

    for (const char *name; (name = g_dir_read_name(folder)) != NULL;)
        g_string_append_printf(xmllint, " many/%s", name);
    run_pair("qipan validate starter.library.xml many", xmllint->str, MAX_RUNS, costs);
    report_at_most("Validate and replay 1,000 levels, beside xmllint", costs[0].milliseconds,
                   costs[1].milliseconds, "ms", 3);
    run_pair("qipan validate --jobs 1 starter.library.xml many", xmllint->str, MAX_RUNS, costs);
    report_at_most("  on one thread", costs[0].milliseconds, costs[1].milliseconds, "ms", 0);
}

/* `task` is one of stopwatch.c's. */
static void compare_windows(const char *work, const char *task, const char *ours,
                            const char *theirs, double target)
{
    bool is_start = g_str_equal(task, "start");
    Cost costs[2];

    g_setenv("QP_TASK", task, TRUE);
    run_pair(ours, theirs, is_start ? 9 : 3, costs);
    report_at_most(work, costs[0].answer, costs[1].answer, "ms", target);
    if (is_start)
        report_at_most("  its memory", costs[0].megabytes, costs[1].megabytes, "MB", 1.25);
}

static void count_idle_frames(const char *work, const char *command)
{
    g_setenv("QP_TASK", "idle", TRUE);

    double n_frames = run(command).answer;
    printf("%-52s %8.0f frames in 3 s: %s\n", work, n_frames,
           n_frames == 0 ? "holds" : "FALLS SHORT");
}

#define BARE "timed-bare"
#define PLAYER "timed-player one/small.level.xml"
#define HUGE_PLAYER "timed-player one/huge.level.xml"
#define EDITOR "timed-editor one/small.level.xml"

static void compare_frames(void)
{
    compare_windows("20x20 with 16 animated figures, beside a bare window", "rest", PLAYER, BARE,
                    3);
    compare_windows("  while the camera turns", "motion", PLAYER, BARE, 3);
    compare_windows("1024x1024 with 10,000 pieces, beside 20x20", "rest", HUGE_PLAYER, PLAYER, 2);
    compare_windows("  while the camera turns", "motion", HUGE_PLAYER, PLAYER, 2);
    compare_windows("  while it turns near the board", "near", HUGE_PLAYER, PLAYER, 2);
}

static void compare_strokes(void)
{
    compare_windows("A stroke, undo and checks on 1024x1024, beside 20x20", "stroke",
                    "timed-editor one/huge.level.xml", EDITOR, 2);
}

static void compare_starting(void)
{
    compare_windows("The player's first frame, beside a bare window", "start", PLAYER, BARE, 1.5);
    compare_windows("  opening on its games", "start", "timed-player", BARE, 1.5);
}

static void check_idling(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "qipan", NULL);
    g_autofree char *settings = g_build_filename(folder, "player.ini", NULL);

    g_mkdir_with_parents(folder, 0777);
    g_file_set_contents(settings, "[Player]\nambient-motion=0\n", -1, NULL);
    count_idle_frames("The idle editor, with ambient motion off", EDITOR);
    count_idle_frames("The idle player, with ambient motion off", PLAYER);
    unlink(settings);
}

/* The arguments name the rows to run. Without any, all are run. */
int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } rows[] = {{"convert", compare_converting}, {"validate", compare_validating},
                {"frames", compare_frames},      {"stroke", compare_strokes},
                {"start", compare_starting},     {"idle", check_idling}};

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        if (argc == 1 || g_strv_contains((const char *const *)argv + 1, rows[i].name))
            rows[i].run();
    }
    return 0;
}
