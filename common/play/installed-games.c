#include "play/installed-games.h"

#include "base/file.h"
#include "formats/campaign-file.h"
#include "formats/zip.h"

#include <string.h>

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* A game hides those of the same name in later folders, as the XDG specification says. */
static void add_games(const char *data_folder, GHashTable *names, GStrvBuilder *paths)
{
    g_autofree char *folder = g_build_filename(data_folder, "qipan", "games", NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);

    for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;)
        g_ptr_array_add(found, g_strdup(name));
    g_ptr_array_sort(found, compare_names);
    for (guint i = 0; i < found->len; i++) {
        g_autofree char *path = g_build_filename(folder, found->pdata[i], NULL);
        g_autofree char *campaign = g_build_filename(path, QP_CAMPAIGN_FILE, NULL);
        if ((g_file_test(campaign, G_FILE_TEST_IS_REGULAR) || qp_file_is_zip(path)) &&
            g_hash_table_add(names, g_strdup(found->pdata[i])))
            g_strv_builder_add(paths, path);
    }
}

GStrv qp_installed_games_list(void)
{
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    g_autofree char *own = qp_file_installed_data_folder();

    add_games(g_get_user_data_dir(), names, paths);
    add_games(own, names, paths);
    add_games(QP_DATA_DIR, names, paths);
    for (const char *const *folder = g_get_system_data_dirs(); *folder != NULL; folder++)
        add_games(*folder, names, paths);
    return g_strv_builder_end(paths);
}
