/* `qipan new`: starts a campaign in a folder. */
#include "cli/command.h"

#include "base/i18n.h"
#include "document/new-campaign.h"

QpExitStatus qp_command_new(GStrv *arguments)
{
    g_auto(GStrv) words = NULL;
    const GOptionEntry options[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &words},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GError) error = NULL;

    if (!qp_parse_options(arguments, _("RULES PATH"),
                          _("Starts a game in a folder, with a library and a first level."),
                          options))
        return QP_EXIT_USAGE;
    if (words == NULL || g_strv_length(words) != 2)
        return qp_usage_error(_("name the rules and a folder"));

    const QpGameType *game_type = qp_game_type_find(words[0], &error);
    if (game_type == NULL)
        return qp_usage_error("%s", error->message);

    g_autoptr(QpLevel) level = qp_new_campaign_first_level(game_type);
    if (qp_new_campaign_write(level, words[1], &error))
        return QP_EXIT_SUCCESS;
    qp_print_write_error(words[1], error);
    return QP_EXIT_BAD_INPUT;
}
