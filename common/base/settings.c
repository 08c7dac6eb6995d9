#include "base/settings.h"

#include <stdarg.h>
#include <stdbool.h>

enum {
    MOST_RECENT_FILES = 10,
};

static const struct {
    const char *file, *group;
} owners[] = {
    [QP_HABITS_EDITOR] = {"editor.ini", "Editor"}, [QP_HABITS_PLAYER] = {"player.ini", "Player"}};

static char *file_path(QpHabits owner)
{
    return g_build_filename(g_get_user_state_dir(), "qipan", owners[owner].file, NULL);
}

static GKeyFile *load(QpHabits owner)
{
    g_autofree char *path = file_path(owner);
    GKeyFile *keys = g_key_file_new();

    g_key_file_load_from_file(keys, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
    return keys;
}

static void store(QpHabits owner, GKeyFile *keys)
{
    g_autofree char *path = file_path(owner);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *text = g_key_file_to_data(keys, NULL, NULL);

    if (g_mkdir_with_parents(folder, 0700) == 0)
        g_file_set_contents(path, text, -1, NULL);
}

int qp_habits_get(QpHabits owner, const char *name, int usual)
{
    g_autoptr(GKeyFile) keys = load(owner);
    g_autoptr(GError) error = NULL;
    int value = g_key_file_get_integer(keys, owners[owner].group, name, &error);

    return error == NULL && value >= 0 ? value : usual;
}

void qp_habits_set(QpHabits owner, const QpHabit *habits)
{
    g_autoptr(GKeyFile) keys = load(owner);

    for (; habits->name != NULL; habits++)
        g_key_file_set_integer(keys, owners[owner].group, habits->name, habits->value);
    store(owner, keys);
}

/* They are kept as URIs, since a path may be any bytes. */
GStrv qp_habits_recent_files(QpHabits owner)
{
    g_autoptr(GKeyFile) keys = load(owner);
    g_auto(GStrv) uris =
        g_key_file_get_string_list(keys, owners[owner].group, "recent", NULL, NULL);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

    for (int i = 0; uris != NULL && uris[i] != NULL && i < MOST_RECENT_FILES; i++) {
        g_autofree char *path = g_filename_from_uri(uris[i], NULL, NULL);
        if (path != NULL && g_file_test(path, G_FILE_TEST_EXISTS))
            g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}

void qp_habits_note_file(QpHabits owner, const char *path)
{
    g_autoptr(GKeyFile) keys = load(owner);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *latest = g_filename_to_uri(absolute, NULL, NULL);
    g_auto(GStrv) older =
        g_key_file_get_string_list(keys, owners[owner].group, "recent", NULL, NULL);
    const char *uris[MOST_RECENT_FILES] = {latest};
    gsize count = 1;

    if (older != NULL && g_strcmp0(older[0], latest) == 0)
        return;
    for (int i = 0; older != NULL && older[i] != NULL && count < MOST_RECENT_FILES; i++) {
        if (!g_str_equal(older[i], latest))
            uris[count++] = older[i];
    }
    g_key_file_set_string_list(keys, owners[owner].group, "recent", uris, count);
    store(owner, keys);
}
