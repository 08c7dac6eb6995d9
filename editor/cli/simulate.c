/* `qipan simulate`: has the computer play a level many times. */
#include "cli/command.h"

#include "analysis/computer.h"
#include "base/i18n.h"
#include "base/text.h"
#include "cli/balance-report.h"

enum {
    PROGRESS_MICROSECONDS = 100000,
};

typedef struct {
    const QpSetup *setup;
    QpSimulateOptions simulation;
    GAsyncQueue *result;
} Job;

static gpointer simulate(gpointer data)
{
    const Job *job = data;
    g_async_queue_push(job->result, qp_balance_simulate(job->setup, job->simulation));
    return NULL;
}

static QpBalance *simulate_with_progress(const QpSetup *setup, QpSimulateOptions simulation)
{
    g_autoptr(GAsyncQueue) result = g_async_queue_new();
    QpBalance *balance = NULL;
    int n_played = 0;

    simulation.n_played = &n_played;
    Job job = {setup, simulation, result};
    GThread *thread = g_thread_new("simulate", simulate, &job);
    while ((balance = g_async_queue_timeout_pop(result, PROGRESS_MICROSECONDS)) == NULL) {
        g_autofree char *text = g_strdup_printf(_("Game %d of %u…"), g_atomic_int_get(&n_played),
                                                qp_simulate_count_games(setup, simulation));
        qp_show_progress(text);
    }
    qp_show_progress(NULL);
    g_thread_join(thread);
    return balance;
}

static QpExitStatus report(const char *path, const QpSetup *setup, QpSimulateOptions simulation,
                           bool prints_json)
{
    if (!qp_computer_plays(setup)) {
        g_autoptr(QpProblems) problems = qp_problems_new();
        qp_problems_add(
            problems, &qp_wrong_game_check, 0,
            _("the %s rules have neither chance nor an opponent to simulate; try \"qipan solve\""),
            setup->game_type->id);
        qp_print_problems(stderr, problems, path);
        return QP_EXIT_BAD_INPUT;
    }

    g_autoptr(QpBalance) balance = simulate_with_progress(setup, simulation);
    (prints_json ? qp_balance_print_json : qp_balance_print_text)(balance, simulation);
    return QP_EXIT_SUCCESS;
}

QpExitStatus qp_command_simulate(GStrv *arguments)
{
    g_autofree char *level = NULL;
    g_autofree char *games = NULL;
    g_autofree char *seed = NULL;
    g_autofree char *strength = NULL;
    g_autofree char *jobs = NULL;
    g_auto(GStrv) files = NULL;
    gboolean json = FALSE;
    const GOptionEntry options[] = {
        {"level", 0, 0, G_OPTION_ARG_STRING, &level, N_("The level in the file (1)"), "N"},
        {"games", 0, 0, G_OPTION_ARG_STRING, &games, N_("How many games to play (200)"), "N"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_("The first game's seed (the level's)"), "N"},
        {"strength", 0, 0, G_OPTION_ARG_STRING, &strength, N_("Of every side (normal)"),
         "easy|normal|hard"},
        {"jobs", 0, 0, G_OPTION_ARG_STRING, &jobs, N_("Games at once (one for each processor)"),
         "N"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files},
        G_OPTION_ENTRY_NULL,
    };
    guint64 number = 1;
    guint64 n_games = QP_DEFAULT_GAMES;
    guint64 first_seed = 0;
    guint64 n_jobs = 0;
    int strength_value = QP_STRENGTH_NORMAL;

    if (!qp_parse_options(
            arguments, _("FILE"),
            _("Has the computer play every side of a level, and reports its balance."), options) ||
        !qp_read_number("--level", level, 1, &number) ||
        !qp_read_number("--games", games, 1, &n_games) ||
        !qp_read_number("--seed", seed, 0, &first_seed) ||
        !qp_read_number("--jobs", jobs, 1, &n_jobs) ||
        !qp_read_keyword("--strength", strength, qp_strength_keywords, &strength_value))
        return QP_EXIT_USAGE;
    if (n_games > QP_MAX_GAMES)
        return qp_usage_error(_("--games can be at most %d"), QP_MAX_GAMES);
    if (files == NULL || files[1] != NULL)
        return qp_usage_error(_("name exactly one level file"));
    if (json)
        qp_i18n_disable();

    g_autoptr(QpSetup) setup = qp_open_for_play(files[0], number);
    if (setup == NULL)
        return QP_EXIT_BAD_INPUT;
    first_seed = seed != NULL ? first_seed : qp_level_attributes(setup->level)->seed;
    return report(files[0], setup,
                  (QpSimulateOptions){(guint)n_games, (guint32)first_seed,
                                      (QpStrength)strength_value, true, (guint)n_jobs},
                  json);
}
