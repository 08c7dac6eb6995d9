/* The entry point of `qipan`, which runs the command that its first argument names. */
#include "cli/command.h"

#include "base/i18n.h"
#include "base/text.h"
#include "platform/native.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const char *name;
    const char *summary;
    QpExitStatus (*run)(GStrv *arguments);
} Command;

static const Command commands[] = {
    {"validate", N_("Check levels and replay their solutions"), qp_command_validate},
    {"play", N_("Apply actions to a level and print the position"), qp_command_play},
    {"solve", N_("Search for a solution to one level or all"), qp_command_solve},
    {"simulate", N_("Have the computer play a level, and report its balance"), qp_command_simulate},
    {"convert", N_("Convert between levels, games, Tiled maps and Sokoban files"),
     qp_command_convert},
    {"format", N_("Rewrite files canonically"), qp_command_format},
    {"new", N_("Start a game from a template"), qp_command_new},
    {"pack", N_("Validate a game and write it as a web page or a pack"), qp_command_pack},
};

static void print_help(FILE *stream)
{
    fputs(_("Usage: qipan COMMAND [ARGUMENT...]\n\nCommands:\n"), stream);
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        fprintf(stream, "  %-10s%s\n", commands[i].name, _(commands[i].summary));
    fputs(_("\n\"qipan COMMAND --help\" lists a command's options, and \"qipan --version\" prints "
            "the version.\n"
            "The exit status is 0 for success, 1 for a problem in the input, 2 for wrong usage.\n"),
          stream);
}

static QpExitStatus run_command(char **words)
{
    const char *names[G_N_ELEMENTS(commands) + 1] = {NULL};

    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        names[i] = commands[i].name;
        if (strcmp(words[0], names[i]) == 0) {
            g_autofree char *full_name = g_strconcat("qipan ", names[i], NULL);
            g_auto(GStrv) arguments = g_strdupv(words);
            g_set_prgname(full_name);
            return commands[i].run(&arguments);
        }
    }

    g_autofree char *message =
        qp_text_suggest(g_strdup_printf(_("unknown command \"%s\""), words[0]), names, words[0]);
    g_set_prgname("qipan");
    return qp_usage_error("%s", message);
}

static QpExitStatus run(char **words)
{
    if (words[0] == NULL) {
        print_help(stderr);
        return QP_EXIT_USAGE;
    }
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, words[0])) {
        print_help(stdout);
        return QP_EXIT_SUCCESS;
    }
    if (strcmp(words[0], "--version") == 0) {
        qp_print_version();
        return QP_EXIT_SUCCESS;
    }
    return run_command(words);
}

int main(int argc, char **argv)
{
    qp_platform_install(&qp_native_platform);
    qp_i18n_init();
    QpExitStatus status = run(argv + MIN(argc, 1));

    /* Fail if the output was cut short, as by a full disk, so that it cannot pass as complete. */
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, _("qipan: cannot write the output: %s\n"), g_strerror(errno));
        return QP_EXIT_BAD_INPUT;
    }
    return (int)status;
}
