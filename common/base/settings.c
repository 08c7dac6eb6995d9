#include "base/settings.h"

#include "base/platform.h"

enum {
    MAX_RECENT_FILES = 10,
};

static const struct {
    const char *file, *group;
} owners[] = {[QP_SETTINGS_EDITOR] = {"editor.ini", "Editor"},
              [QP_SETTINGS_PLAYER] = {"player.ini", "Player"}};

static char *file_path(QpSettingsFile owner)
{
    return g_build_filename(g_get_user_state_dir(), "qipan", owners[owner].file, NULL);
}

static GKeyFile *load(QpSettingsFile owner)
{
    g_autofree char *path = file_path(owner);
    g_autoptr(GBytes) stored = qp_platform()->load_stored(path, NULL);
    GKeyFile *keys = g_key_file_new();

    if (stored != NULL)
        g_key_file_load_from_bytes(keys, stored, G_KEY_FILE_KEEP_COMMENTS, NULL);
    return keys;
}

static void store(QpSettingsFile owner, GKeyFile *keys)
{
    g_autofree char *path = file_path(owner);
    gsize length = 0;
    char *text = g_key_file_to_data(keys, &length, NULL);
    g_autoptr(GBytes) contents = g_bytes_new_take(text, length);

    qp_platform()->save_stored(path, contents, NULL);
}

int qp_settings_get(QpSettingsFile owner, const char *name, int fallback)
{
    g_autoptr(GKeyFile) keys = load(owner);
    g_autoptr(GError) error = NULL;
    int value = g_key_file_get_integer(keys, owners[owner].group, name, &error);

    return error == NULL && value >= 0 ? value : fallback;
}

void qp_settings_set(QpSettingsFile owner, const QpSetting *settings)
{
    g_autoptr(GKeyFile) keys = load(owner);

    for (; settings->name != NULL; settings++)
        g_key_file_set_integer(keys, owners[owner].group, settings->name, settings->value);
    store(owner, keys);
}

/* Recent files are stored as URIs, since a path need not be valid UTF-8. */
GStrv qp_settings_recent_files(QpSettingsFile owner)
{
    g_autoptr(GKeyFile) keys = load(owner);
    g_auto(GStrv) uris =
        g_key_file_get_string_list(keys, owners[owner].group, "recent", NULL, NULL);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

    for (int i = 0; uris != NULL && uris[i] != NULL && i < MAX_RECENT_FILES; i++) {
        g_autofree char *path = g_filename_from_uri(uris[i], NULL, NULL);
        if (path != NULL && g_file_test(path, G_FILE_TEST_EXISTS))
            g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}

void qp_settings_add_recent_file(QpSettingsFile owner, const char *path)
{
    g_autoptr(GKeyFile) keys = load(owner);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *latest = g_filename_to_uri(absolute, NULL, NULL);
    g_auto(GStrv) older =
        g_key_file_get_string_list(keys, owners[owner].group, "recent", NULL, NULL);
    const char *uris[MAX_RECENT_FILES] = {latest};
    gsize count = 1;

    if (older != NULL && g_strcmp0(older[0], latest) == 0)
        return;
    for (int i = 0; older != NULL && older[i] != NULL && count < MAX_RECENT_FILES; i++) {
        if (!g_str_equal(older[i], latest))
            uris[count++] = older[i];
    }
    g_key_file_set_string_list(keys, owners[owner].group, "recent", uris, count);
    store(owner, keys);
}
