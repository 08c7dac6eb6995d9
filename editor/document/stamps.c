#include "document/stamps.h"

#include "base/file.h"
#include "base/text.h"
#include "document/record-path.h"
#include "formats/level-file.h"
#include "formats/output.h"

#define SUFFIX ".level.xml"

char *qp_stamps_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "qipan", "stamps", NULL);
}

static void free_stamp(gpointer data)
{
    QpStamp *stamp = data;
    g_free(stamp->path);
    qp_level_free(stamp->fragment);
    g_free(stamp);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return g_utf8_collate(qp_level_title((*(QpStamp *const *)a)->fragment),
                          qp_level_title((*(QpStamp *const *)b)->fragment));
}

GPtrArray *qp_stamps_load(const char *folder)
{
    GPtrArray *stamps = g_ptr_array_new_with_free_func(free_stamp);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);

    for (const char *name; entries != NULL && (name = g_dir_read_name(entries)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autoptr(QpProblems) ignored = qp_problems_new();
        g_autoptr(QpLevel) fragment =
            g_str_has_suffix(name, SUFFIX) ? qp_level_load(path, ignored) : NULL;
        if (fragment != NULL && qp_level_has_board(fragment)) {
            QpStamp stamp = {g_steal_pointer(&path), g_steal_pointer(&fragment)};
            g_ptr_array_add(stamps, g_memdup2(&stamp, sizeof stamp));
        }
    }
    g_ptr_array_sort(stamps, compare_names);
    return stamps;
}

bool qp_stamps_save(const char *folder, const QpLevel *fragment, const char *name, GError **error)
{
    g_autoptr(QpLevel) named = qp_level_copy(fragment);
    g_autofree char *stem = qp_text_slug(name, "stamp");
    g_autofree char *path = qp_file_unused_path(folder, stem, SUFFIX, NULL);

    if (!qp_record_path_set_field(named, &QP_ATTRIBUTES_PATH, "title", name, error))
        return false;

    g_autoptr(GBytes) bytes = qp_level_write(named);
    return qp_output_create(path, bytes, error);
}
