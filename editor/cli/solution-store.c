#include "cli/solution-store.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/file-walk.h"
#include "formats/output.h"
#include "formats/record-writer.h"
#include "formats/sokoban/save.h"
#include "formats/xml-edit.h"

typedef struct {
    guint index;
    QpRecord *solution;
    GBytes *solved; /* the level as it was solved, in canonical form; NULL for Sokoban */
} Entry;

struct QpSolutionStore {
    const QpCollection *collection;
    bool always_adds, is_quiet;
    GArray *entries;
    QpReplayLimit *replay_limit;
};

static void clear_entry(gpointer entry)
{
    qp_record_unref(((Entry *)entry)->solution);
    g_bytes_unref(((Entry *)entry)->solved);
}

QpSolutionStore *qp_solution_store_new(const QpCollection *collection, bool always_adds,
                                       bool is_quiet)
{
    QpSolutionStore *self = g_new(QpSolutionStore, 1);

    *self = (QpSolutionStore){collection, always_adds, is_quiet,
                              g_array_new(FALSE, FALSE, sizeof(Entry)), qp_replay_limit_new()};
    g_array_set_clear_func(self->entries, clear_entry);
    return self;
}

void qp_solution_store_free(QpSolutionStore *self)
{
    g_array_unref(self->entries);
    qp_replay_limit_unref(self->replay_limit);
    g_free(self);
}

/* Adds a solution to a level. Returns false if it does not win, as may happen after an edit. */
static bool add_to_level(const QpSolutionStore *self, QpLevel *level, const QpRecord *record,
                         bool is_edited, QpAddSolutionResult *added)
{
    const QpSolution *solution = qp_as_solution(record);
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpSetup) setup = qp_setup_new(level, ignored);
    g_autoptr(QpReplay) replay = setup != NULL ? qp_replay_new(setup, solution, ignored) : NULL;
    if (replay == NULL || !replay->wins)
        return false;
    if (is_edited && qp_setup_has_computer_side(setup) &&
        (!qp_replay_check_replies(replay, solution, qp_budget_unlimited(), NULL, ignored) ||
         replay->has_other_replies))
        return false;

    *added = qp_level_add_solver_solution(
        level, record, replay, (QpAddSolutionOptions){self->always_adds}, self->replay_limit);
    return true;
}

static void tell_broken(const QpSolutionStore *self, guint count)
{
    if (count > 0 && !self->is_quiet)
        printf(ngettext("# %u earlier solution no longer wins. It stays until you delete it.\n",
                        "# %u earlier solutions no longer win. They stay until you delete them.\n",
                        count),
               count);
}

void qp_solution_store_add(QpSolutionStore *self, guint index, const QpSetup *setup,
                           const QpRecord *solution)
{
    bool is_sokoban = qp_collection_kind(self->collection) == QP_COLLECTION_SOKOBAN;

    if (is_sokoban) {
        g_autoptr(QpLevel) level = qp_level_copy(setup->level);
        QpAddSolutionResult added = {0};
        add_to_level(self, level, solution, false, &added);
        tell_broken(self, added.n_broken);
        if (!added.adds_solution || *solution->text == '\0')
            return;
    }

    Entry entry = {index, qp_record_ref(solution),
                   is_sokoban ? NULL : qp_level_write(setup->level)};
    g_array_append_val(self->entries, entry);
}

static void tell_written(const QpSolutionStore *self, const char *path)
{
    g_autofree char *name = qp_text_printable(path);

    if (!self->is_quiet)
        printf(_("# Wrote %s.\n"), name);
}

static bool write_sokoban(const QpSolutionStore *self, const char *path)
{
    g_autoptr(GArray) solutions = g_array_new(FALSE, FALSE, sizeof(QpNewSolution));
    g_autoptr(GError) error = NULL;
    g_autofree char *name = qp_text_printable(path);

    for (guint i = 0; i < self->entries->len; i++) {
        const Entry *entry = &g_array_index(self->entries, Entry, i);
        g_array_append_vals(solutions, &(QpNewSolution){entry->index, entry->solution->text}, 1);
    }
    if (qp_sokoban_add_solutions(path, qp_collection_puzzles(self->collection), solutions, &error) >
        0)
        tell_written(self, path);
    if (error != NULL)
        qp_print_write_error(path, error);

    bool is_whole = error == NULL;
    for (guint i = 0; i < solutions->len; i++) {
        const QpNewSolution *solution = &g_array_index(solutions, QpNewSolution, i);
        if (solution->is_orphaned)
            fprintf(
                stderr,
                _("%s: error: level %u has changed since the search began, so it is left alone\n"),
                name, solution->index + 1);
        is_whole &= !solution->is_orphaned;
    }
    return is_whole;
}

/*
 * Adds a solution and a par to a file that is not in canonical form, keeping the rest of its text.
 */
static GBytes *add_in_place(GBytes *bytes, const QpLevel *level, const QpRecord *solution,
                            QpAddSolutionResult added, GError **error)
{
    g_autoptr(QpTextFile) file = qp_xml_edit_open(bytes, error);
    if (file == NULL)
        return NULL;

    g_autoptr(GArray) roots = qp_xml_edit_children(file, NULL);
    const QpXmlElement *root = &g_array_index(roots, QpXmlElement, 0);
    g_autoptr(GArray) children = qp_xml_edit_children(file, root);
    g_autofree char *par = g_strdup_printf("%d", qp_level_attributes(level)->par);
    g_autoptr(GString) xml = g_string_new(NULL);

    qp_record_write(xml, solution, solution->text, 1);
    if (added.sets_par)
        qp_xml_edit_set_attribute(file, root, "par", par);
    if (added.adds_solution)
        qp_xml_edit_insert(file, root->content_end, &g_array_index(children, QpXmlElement, 0),
                           g_strstrip(xml->str));
    return qp_text_file_apply(file, error);
}

/*
 * Adds one level's updated file to `output`. Returns false if it needs no change, or on an error.
 */
static bool update_level(const QpSolutionStore *self, const char *path, const Entry *entry,
                         QpOutput *output, GError **error)
{
    g_autoptr(GBytes) bytes = qp_file_read(path, error);
    if (bytes == NULL)
        return false;

    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpLevel) level = qp_level_read_at(bytes, path, ignored);
    g_autoptr(GBytes) canonical = level != NULL ? qp_level_write(level) : NULL;
    QpAddSolutionResult added = {0};
    if (level == NULL || !add_to_level(self, level, entry->solution,
                                       !g_bytes_equal(canonical, entry->solved), &added))
        return qp_refuse(error, _("it has changed since the search began"));
    tell_broken(self, added.n_broken);
    if (!added.adds_solution && !added.sets_par)
        return false;

    g_autoptr(GBytes) contents = g_bytes_equal(bytes, canonical)
                                     ? qp_level_write(level)
                                     : add_in_place(bytes, level, entry->solution, added, error);
    if (contents != NULL)
        qp_output_add_update(output, path, bytes, contents);
    return contents != NULL;
}

static bool write_levels(const QpSolutionStore *self)
{
    g_autoptr(QpOutput) output = qp_output_new(QP_FORCE_UNAVAILABLE);
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) updated = g_ptr_array_new();
    g_autoptr(GError) error = NULL;
    bool is_whole = true;

    for (guint i = 0; i < self->entries->len; i++) {
        const Entry *entry = &g_array_index(self->entries, Entry, i);
        const char *path = qp_collection_path_of(self->collection, entry->index);
        if (qp_first_visit(visited, path) && update_level(self, path, entry, output, &error))
            g_ptr_array_add(updated, (char *)path);
        if (error != NULL)
            qp_print_write_error(path, error);
        is_whole &= error == NULL;
        g_clear_error(&error);
    }
    if (!qp_output_write(output, &error)) {
        qp_print_write_error(qp_output_failed_path(output), error);
        return false;
    }
    for (guint i = 0; i < updated->len; i++)
        tell_written(self, updated->pdata[i]);
    return is_whole;
}

bool qp_solution_store_write(QpSolutionStore *self, const char *path)
{
    if (self->entries->len == 0)
        return true;
    return qp_collection_kind(self->collection) == QP_COLLECTION_SOKOBAN ? write_sokoban(self, path)
                                                                         : write_levels(self);
}
