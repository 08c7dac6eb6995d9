#include "analysis/check-libraries.h"

#include "analysis/validate.h"
#include "base/file.h"
#include "formats/level-file.h"

struct QpLibraryCheck {
    GPtrArray *paths; /* interned */
    GHashTable *seen; /* the qp_file_key() of each, so that two paths to one file count once */
};

QpLibraryCheck *qp_library_check_new(void)
{
    QpLibraryCheck *self = g_new(QpLibraryCheck, 1);

    self->paths = g_ptr_array_new();
    self->seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return self;
}

void qp_library_check_free(QpLibraryCheck *self)
{
    g_ptr_array_unref(self->paths);
    g_hash_table_unref(self->seen);
    g_free(self);
}

/* Returns whether the file exists and has not been seen before. */
static bool mark_seen(QpLibraryCheck *self, const char *path)
{
    char *key = qp_file_key(path);
    return key != NULL && g_hash_table_add(self->seen, key);
}

void qp_library_check_skip(QpLibraryCheck *self, const char *path)
{
    mark_seen(self, path);
}

void qp_library_check_add(QpLibraryCheck *self, const QpLevel *level)
{
    const char *home = qp_level_path(level);

    for (guint i = 0; home != NULL && i < qp_level_count(level, QP_SECTION_INCLUDES); i++) {
        const char *href = qp_as_include(qp_level_get(level, QP_SECTION_INCLUDES, i))->href;
        g_autofree char *path = qp_file_resolve(home, href);
        if (mark_seen(self, path) && qp_file_check_reference(href, path, NULL))
            g_ptr_array_add(self->paths, (gpointer)g_intern_string(path));
    }
}

/*
 * Keeps only the warnings. A library may refer to definitions of the level that includes it, so it
 * can have errors when it is checked alone. Real errors are reported for each such level.
 */
static void drop_errors(QpProblems *problems)
{
    for (guint i = problems->listed->len; i-- > 0;) {
        if (qp_problems_get(problems, i)->check->severity == QP_SEVERITY_ERROR)
            g_array_remove_index(problems->listed, i);
    }
    problems->errors = 0;
}

void qp_library_check_run(QpLibraryCheck *self, QpProblems *problems)
{
    for (guint i = 0; i < self->paths->len; i++) {
        g_autoptr(QpProblems) own = qp_problems_new();
        g_autoptr(QpLevel) library = qp_level_load(self->paths->pdata[i], own);
        if (library == NULL || !qp_level_is_library(library))
            continue;
        qp_library_check_add(self, library);
        qp_validate_level(library, (QpValidateOptions){0}, own);
        drop_errors(own);
        qp_problems_append_new(problems, own, self->paths->pdata[i]);
    }
}
