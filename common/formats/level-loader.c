/* Loads levels from files, with the libraries that they include. */
#include "formats/level-file.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "formats/library-cache.h"
#include "model/assets.h"
#include "model/rewrite-references.h"

#include <string.h>

typedef struct {
    GPtrArray *definitions;
    QpProblems *problems;
    GPtrArray *library_paths; /* of every library that was tried */
    GPtrArray *chain;         /* the keys of the files being read, outermost first */
    GPtrArray *paths;         /* the paths of those files */
    GHashTable *done;
    const QpFileOverlay *overlay;
    int n_terrains;
} Linker;

static void report_cycle(Linker *linker, const QpInclude *include, guint start)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = start; i <= linker->chain->len; i++) {
        g_autofree char *name =
            g_filename_display_basename(linker->paths->pdata[i < linker->chain->len ? i : start]);
        g_string_append_printf(names, "%s%s", i > start ? " → " : "", name);
    }
    qp_problems_add_for(linker->problems, &qp_include_cycle_check, &include->record,
                        _("these files include each other: %s"), names->str);
}

static GBytes *read_file(const QpFileOverlay *overlay, const char *path, GError **error)
{
    GBytes *bytes = overlay != NULL ? overlay->read(path, overlay->data) : NULL;
    return bytes != NULL ? bytes : qp_file_read(path, error);
}

static GBytes *read_included(const Linker *linker, const QpInclude *include, const char *path,
                             GError **error)
{
    if (linker->chain->len > QP_MAX_XML_DEPTH)
        qp_refuse(error, _("includes are nested deeper than the limit of %d"), QP_MAX_XML_DEPTH);
    else if (qp_file_check_reference(include->href, path, error))
        return read_file(linker->overlay, path, error);
    return NULL;
}

static QpLevel *read_library(Linker *linker, const QpInclude *include, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = read_included(linker, include, path, &error);
    g_autoptr(QpProblems) faults = qp_problems_new();
    g_autoptr(QpLevel) library = bytes != NULL ? qp_library_read(bytes, path, faults) : NULL;

    if (library != NULL && qp_level_is_library(library))
        return g_steal_pointer(&library);
    const char *cause = library != NULL ? _("it is a level, not a library") : _("it has errors");
    qp_problems_add_for(linker->problems, &qp_bad_include_check, &include->record,
                        _("cannot include \"%s\": %s"), include->href,
                        error != NULL ? error->message : cause);
    qp_problems_append(linker->problems, faults, g_intern_string(path));
    return NULL;
}

static void link_includes(Linker *linker, const QpLevel *level, const char *path, const char *key);

static void link_library(Linker *linker, const QpInclude *include, const char *path)
{
    g_autofree char *key = qp_file_key(path);
    guint position = 0;
    if (key != NULL &&
        g_ptr_array_find_with_equal_func(linker->chain, key, g_str_equal, &position)) {
        report_cycle(linker, include, position);
        return;
    }
    if (key != NULL && !g_hash_table_add(linker->done, g_strdup(key)))
        return;

    g_ptr_array_add(linker->library_paths, g_strdup(path));
    g_autoptr(QpLevel) library = read_library(linker, include, path);
    if (library == NULL)
        return;

    link_includes(linker, library, path, key);
    for (guint i = 0; i < qp_level_count(library, QP_SECTION_DEFINITIONS); i++)
        g_ptr_array_add(linker->definitions,
                        qp_record_ref(qp_level_get(library, QP_SECTION_DEFINITIONS, i)));
}

static void link_includes(Linker *linker, const QpLevel *level, const char *path, const char *key)
{
    g_ptr_array_add(linker->chain, (char *)(key != NULL ? key : path));
    g_ptr_array_add(linker->paths, (char *)path);
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_INCLUDES); i++) {
        const QpInclude *include = (const QpInclude *)qp_level_get(level, QP_SECTION_INCLUDES, i);
        g_autofree char *target = qp_file_resolve(path, include->href);
        link_library(linker, include, target);
    }
    g_ptr_array_remove_index(linker->chain, linker->chain->len - 1);
    g_ptr_array_remove_index(linker->paths, linker->paths->len - 1);

    for (guint i = 0; i < qp_level_count(level, QP_SECTION_DEFINITIONS); i++) {
        const QpRecord *definition = qp_level_get(level, QP_SECTION_DEFINITIONS, i);
        if (definition->type == &qp_terrain_type && ++linker->n_terrains == QP_MAX_TERRAINS + 1) {
            qp_problems_add(
                linker->problems, &qp_limit_check, 0,
                _("with its libraries, the level has more than the limit of %d terrains"),
                QP_MAX_TERRAINS);
        }
    }
}

void qp_level_link(QpLevel *level, const char *path, const QpFileOverlay *overlay)
{
    g_autofree char *key = qp_file_key(path);
    g_autoptr(GPtrArray) chain = g_ptr_array_new();
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    g_autoptr(GHashTable) done = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Linker linker = {qp_record_array_new(),
                     qp_problems_new(),
                     g_ptr_array_new_with_free_func(g_free),
                     chain,
                     paths,
                     done,
                     overlay};
    link_includes(&linker, level, path, key);
    qp_level_set_included(level, path, linker.definitions, linker.problems, linker.library_paths);
}

QpLevel *qp_level_read_at(GBytes *bytes, const char *path, QpProblems *problems)
{
    QpLevel *level = qp_level_read(bytes, problems);
    if (level != NULL && qp_level_names_files(level))
        qp_level_link(level, path, NULL);
    return level;
}

QpLevel *qp_level_load(const char *path, QpProblems *problems)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = qp_file_read(path, &error);
    if (bytes != NULL)
        return qp_level_read_at(bytes, path, problems);
    qp_problems_add_unreadable(problems, error);
    return NULL;
}

static char *rebase(const QpRecord *record, const QpField *field, gconstpointer old_and_new)
{
    const char *const *folders = old_and_new;
    if (qp_record_href(record, field) == NULL)
        return NULL;

    g_autofree char *target = g_canonicalize_filename(qp_record_string(record, field), folders[0]);
    return qp_file_relative_path(folders[1], target);
}

QpLevel *qp_level_rebased(const QpLevel *level, const char *from, const char *to)
{
    QpLevel *copy = qp_level_copy(level);
    g_autofree char *old_folder = g_canonicalize_filename(from, NULL);
    g_autofree char *new_folder = g_canonicalize_filename(to, NULL);

    if (strcmp(old_folder, new_folder) != 0)
        qp_level_rewrite_strings(copy, rebase, (const char *[]){old_folder, new_folder});
    return copy;
}
