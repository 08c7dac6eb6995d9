#include "cli/conversion.h"

#include "base/i18n.h"
#include "formats/zip.h"

QpLevel *qp_conversion_open_level(const QpConversion *self, guint index)
{
    g_autoptr(QpLevel) level = qp_collection_open(self->source, index, self->problems);

    if (level == NULL || self->game_type == NULL || qp_game_type_of(level) == self->game_type)
        return g_steal_pointer(&level);
    qp_problems_add(self->problems, &qp_wrong_game_check, 0,
                    _("level %u does not have the %s rules, and converting cannot change that"),
                    index + 1, self->game_type->id);
    return NULL;
}

GBytes *qp_conversion_level_bytes(const QpConversion *self, guint index, const QpLevel *level,
                                  const char *folder)
{
    const char *origin = qp_collection_path_of(self->source, index);
    if (qp_level_names_files(level) && qp_file_is_zip(self->in)) {
        qp_problems_add(self->problems, &qp_bad_pack_check, 0,
                        _("level %u needs other files of the pack; convert all of it to a folder"),
                        index + 1);
        return NULL;
    }

    g_autofree char *home = origin != NULL ? g_path_get_dirname(origin) : g_strdup(folder);
    g_autoptr(QpLevel) moved = qp_level_rebased(level, home, folder);
    return qp_level_write(moved);
}
