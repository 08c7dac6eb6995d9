#include "formats/sokoban/convert.h"

#include "base/error.h"
#include "base/i18n.h"
#include "formats/sokoban/slc.h"
#include "formats/sokoban/text.h"

#include <string.h>

static bool add_level(QpPuzzleSet *set, const QpLevel *level, const char *path, GError **error)
{
    bool is_hex = qp_level_grid(level).kind == QP_GRID_HEX;

    if (g_str_has_suffix(path, is_hex ? ".xsb" : ".hsb"))
        return qp_refuse(error, "%s",
                         is_hex ? _("it is on hexes; write it as .hsb")
                                : _("it is on squares; write it as .xsb"));
    return qp_puzzle_set_add_level(set, level, error);
}

GBytes *qp_collection_to_sokoban(const QpCollection *source, guint first, guint end,
                                 const char *path, QpProblems *problems)
{
    const QpCampaign *metadata = qp_collection_metadata(source);
    g_autofree char *name = g_ascii_strdown(path, -1);
    g_autoptr(QpPuzzleSet) set = qp_puzzle_set_new();

    set->title = g_strdup(metadata->title);
    set->author = g_strdup(metadata->author);
    g_string_assign(set->notes, metadata->notes != NULL ? metadata->notes : "");
    for (guint i = first; i < end; i++) {
        g_autoptr(QpLevel) level = qp_collection_open(source, i, problems);
        g_autoptr(GError) refusal = NULL;
        if (level != NULL && !add_level(set, level, name, &refusal))
            qp_problems_add(problems, &qp_bad_board_check, 0, _("level %u is left out: %s"), i + 1,
                            refusal->message);
    }
    if (set->puzzles->len == 0)
        return NULL;

    char *text =
        g_str_has_suffix(name, ".slc") ? qp_sokoban_write_slc(set) : qp_sokoban_write_text(set);
    return g_bytes_new_take(text, strlen(text));
}

bool qp_sokoban_accepts(const QpGameType *game_type, GError **error)
{
    return game_type == NULL || g_str_equal(game_type->id, qp_sokoban_rules) ||
           qp_refuse(error, _("a Sokoban file holds only levels with the crates rules"));
}
