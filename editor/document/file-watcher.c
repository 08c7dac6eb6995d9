#include "document/file-watcher.h"

#include <gio/gio.h>

enum {
    BURST_MILLISECONDS = 100, /* Saving often takes several steps, such as a delete and a create. */
    MAX_LINKS = 40,           /* in one path, as in Linux */
};

struct QpFileWatcher {
    QpFilesChangedFunc changed;
    gpointer data;
    GStrv paths;
    GHashTable *monitors; /* path → GFileMonitor */
    guint timeout;
};

static void free_monitor(gpointer monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

/* A file that is still being written is reported when GIO says that the writing has ended. */
static void on_event(GFileMonitor *monitor, GFile *file, GFile *other, GFileMonitorEvent event,
                     gpointer watcher)
{
    if (event != G_FILE_MONITOR_EVENT_CREATED && event != G_FILE_MONITOR_EVENT_CHANGED)
        qp_file_watcher_report_soon(watcher);
}

static void watch_entry(QpFileWatcher *self, const char *path)
{
    if (g_hash_table_contains(self->monitors, path))
        return;

    g_autoptr(GFile) file = g_file_new_for_path(path);
    GFileMonitorFlags flags = g_file_test(path, G_FILE_TEST_IS_REGULAR)
                                  ? G_FILE_MONITOR_WATCH_HARD_LINKS
                                  : G_FILE_MONITOR_NONE;
    GFileMonitor *monitor = g_file_monitor_file(file, flags, NULL, NULL);
    if (monitor == NULL)
        return;

    g_signal_connect(monitor, "changed", G_CALLBACK(on_event), self);
    g_hash_table_insert(self->monitors, g_strdup(path), monitor);
}

/*
 * Resolves `path` from `folder` one name at a time, and watches each entry on the way. Returns the
 * resolved path, or NULL if it leads nowhere.
 */
static char *watch_path(QpFileWatcher *self, const char *folder, const char *path, int *n_links)
{
    g_auto(GStrv) names = g_strsplit(path, G_DIR_SEPARATOR_S, -1);
    char *resolved = g_strdup(g_path_is_absolute(path) ? G_DIR_SEPARATOR_S : folder);

    for (char **name = names; *name != NULL && resolved != NULL; name++) {
        g_autofree char *parent = g_steal_pointer(&resolved);
        if (!g_file_test(parent, G_FILE_TEST_IS_DIR))
            break;

        g_autofree char *entry = g_canonicalize_filename(*name, parent);
        if (!g_str_equal(entry, parent))
            watch_entry(self, entry);

        g_autofree char *target = g_file_read_link(entry, NULL);
        if (target == NULL)
            resolved = g_steal_pointer(&entry);
        else if (++*n_links <= MAX_LINKS)
            resolved = watch_path(self, parent, target, n_links);
    }
    return resolved;
}

/* The monitors are made anew each time, since a path may lead through other folders by now. */
static void report(gpointer watcher)
{
    QpFileWatcher *self = watcher;

    self->timeout = 0;
    g_hash_table_remove_all(self->monitors);
    for (char **path = self->paths; *path != NULL; path++)
        g_free(watch_path(self, G_DIR_SEPARATOR_S, *path, &(int){0}));
    self->changed(self->data);
}

void qp_file_watcher_report_soon(QpFileWatcher *self)
{
    if (self->timeout == 0)
        self->timeout = g_timeout_add_once(BURST_MILLISECONDS, report, self);
}

QpFileWatcher *qp_file_watcher_new(QpFilesChangedFunc changed, gpointer data)
{
    QpFileWatcher *self = g_new(QpFileWatcher, 1);

    *self = (QpFileWatcher){changed, data, g_new0(char *, 1),
                            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_monitor)};
    return self;
}

void qp_file_watcher_free(QpFileWatcher *self)
{
    g_clear_handle_id(&self->timeout, g_source_remove);
    g_hash_table_unref(self->monitors);
    g_strfreev(self->paths);
    g_free(self);
}

void qp_file_watcher_set_paths(QpFileWatcher *self, const char *const *paths)
{
    if (g_strv_equal(paths, (const char *const *)self->paths))
        return;

    g_strfreev(self->paths);
    self->paths = g_strdupv((char **)paths);
    qp_file_watcher_report_soon(self);
}
