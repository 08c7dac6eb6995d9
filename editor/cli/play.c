/* `qipan play`: applies a list of actions to a level. */
#include "cli/command.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/text-file.h"
#include "base/text.h"
#include "cli/position.h"
#include "cli/story.h"
#include "rules/recording.h"

#include <stdio.h>
#include <string.h>

static bool play_actions(QpState *state, const char *path, GArray *played)
{
    bool from_input = strcmp(path, "-") == 0;
    const char *name = from_input ? "<stdin>" : path;
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes =
        from_input ? qp_file_read_stream(stdin, &error) : qp_file_read(path, &error);
    g_autofree char *text = bytes != NULL ? qp_text_file_decode(bytes, name, &error) : NULL;

    if (text == NULL)
        qp_problems_add_unreadable(problems, error);
    else if (qp_recording_play(state, text, 1, played, problems))
        return true;
    qp_print_problems(stderr, problems, name);
    return false;
}

QpExitStatus qp_command_play(GStrv *arguments)
{
    g_autofree char *level_option = NULL;
    g_autofree char *seed_option = NULL;
    g_autofree char *actions = NULL;
    g_auto(GStrv) files = NULL;
    gboolean json = FALSE;
    const GOptionEntry options[] = {
        {"level", 0, 0, G_OPTION_ARG_STRING, &level_option,
         N_("The level in the file, counted from 1"), "N"},
        {"actions", 0, 0, G_OPTION_ARG_FILENAME, &actions,
         N_("The actions, one a line; - reads standard input"), N_("FILE")},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed_option, N_("Use this seed, not the level's"),
         "N"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON, with every legal action")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files},
        G_OPTION_ENTRY_NULL,
    };
    guint64 number = 1;
    guint64 seed = 0;

    if (!qp_parse_options(
            arguments, _("FILE"),
            _("Applies actions for whichever side is to play, and prints the position."),
            options) ||
        !qp_read_number("--level", level_option, 1, &number) ||
        !qp_read_number("--seed", seed_option, 0, &seed))
        return QP_EXIT_USAGE;
    if (files == NULL || files[1] != NULL)
        return qp_usage_error(_("name exactly one level file"));

    g_autoptr(QpSetup) setup = qp_open_for_play(files[0], number);
    if (setup == NULL)
        return QP_EXIT_BAD_INPUT;

    g_autoptr(QpState) state = qp_state_new(
        setup, seed_option != NULL ? (guint32)seed : qp_level_attributes(setup->level)->seed);
    g_autoptr(GArray) played = qp_actions_new();
    if (actions != NULL && !play_actions(state, actions, played))
        return QP_EXIT_BAD_INPUT;

    if (json)
        qp_i18n_disable();
    g_autoptr(GArray) events = qp_story_replay_events(state, played);
    if (json)
        qp_position_print_json(state, events);
    else
        qp_position_print_text(state, events);
    return QP_EXIT_SUCCESS;
}
