#include "document/batch-check.h"

#include "analysis/check-libraries.h"
#include "base/file.h"
#include "base/i18n.h"
#include "document/campaign-edits.h"

static void clear_item(gpointer data)
{
    QpBatchItem *self = data;
    qp_collection_unref(self->source);
    g_free(self->title);
    g_clear_pointer(&self->tabs, g_ptr_array_unref);
    g_clear_pointer(&self->replay_limit, qp_replay_limit_unref);
    qp_problems_free(self->problems);
}

QpBatchItem *qp_batch_item_ref(QpBatchItem *self)
{
    return g_atomic_rc_box_acquire(self);
}

void qp_batch_item_unref(QpBatchItem *self)
{
    g_atomic_rc_box_release_full(self, clear_item);
}

static void destroy_item(gpointer item)
{
    qp_batch_item_unref(item);
}

static void add(GPtrArray *plan, const QpCollection *source, QpBatchItem item)
{
    item.source = qp_collection_ref(source);
    item.problems = qp_problems_new();
    g_ptr_array_add(plan, g_atomic_rc_box_dup(sizeof item, &item));
}

static void add_levels(GPtrArray *plan, const QpCollection *levels)
{
    g_autoptr(QpReplayLimit) limit = qp_replay_limit_new();

    for (guint i = 0; i < qp_collection_count(levels); i++)
        add(plan, levels,
            (QpBatchItem){QP_BATCH_LEVEL, .position = i, .path = qp_collection_path_of(levels, i),
                          .replay_limit = qp_replay_limit_ref(limit)});
}

static bool is_planned(const GPtrArray *plan, const char *path)
{
    for (guint i = 0; path != NULL && i < plan->len; i++) {
        const char *other = ((const QpBatchItem *)plan->pdata[i])->path;
        if (other != NULL && qp_file_is_same(other, path))
            return true;
    }
    return false;
}

static char *name_tab(const QpDocument *document, bool is_beside_campaign)
{
    if (!qp_level_has_board(qp_document_level(document)))
        return qp_document_file_name(document);

    g_autofree char *title = qp_document_title(document);
    return is_beside_campaign ? g_strdup_printf(_("%s (not in the game’s list)"), title)
                              : g_steal_pointer(&title);
}

static void add_tabs(GPtrArray *plan, const QpWorkspace *workspace, const char *campaign)
{
    for (guint i = 0; i < qp_workspace_count_shown(workspace); i++) {
        QpDocument *document = qp_workspace_get(workspace, i);
        const char *path = qp_document_path(document);
        g_autofree char *its_campaign = qp_campaign_file_of(document);
        if (g_strcmp0(its_campaign, campaign) != 0 || is_planned(plan, path))
            continue;

        /* The libraries of a tab that is not current may have changed since it read them. */
        g_autoptr(QpDocument) relinked = qp_document_copy(document);
        if (qp_level_names_files(qp_document_level(document)))
            qp_workspace_link(workspace, relinked);

        g_autoptr(QpCollection) copy =
            qp_collection_for_level(qp_level_copy(qp_document_level(relinked)), path);
        add(plan, copy,
            (QpBatchItem){QP_BATCH_TAB, .document = document, .path = g_intern_string(path),
                          .title = name_tab(document, campaign != NULL)});

        GPtrArray *tabs = ((const QpBatchItem *)plan->pdata[0])->tabs;
        if (tabs != NULL && path != NULL)
            g_ptr_array_add(tabs, (gpointer)g_intern_string(path));
    }
}

/*
 * An open document is checked as the editor has it. If it has no edits but its file is missing or
 * unreadable, this adds the reason, since that file is what `qipan validate` and a player get.
 */
static void add_file_problems(QpBatchItem *item, const QpWorkspace *workspace)
{
    if (item->path == NULL)
        return;

    const QpDocument *open =
        item->document != NULL ? item->document : qp_workspace_find(workspace, item->path);
    if (open != NULL && !qp_document_has_edits(open) && qp_document_file_is_lost(open)) {
        G_GNUC_UNUSED g_autoptr(QpDocument) on_disk = qp_document_load(item->path, item->problems);
    }
}

GPtrArray *qp_batch_check_plan(const QpWorkspace *workspace, const QpDocument *document,
                               const QpCollection *foreign, QpProblems *problems)
{
    g_autofree char *path = qp_campaign_file_of(document);
    g_autoptr(QpCollection) campaign =
        path != NULL ? qp_campaign_as_edited(workspace, path, problems) : NULL;
    if (path != NULL && campaign == NULL)
        return NULL;

    GPtrArray *plan = g_ptr_array_new_with_free_func(destroy_item);
    if (campaign != NULL && qp_collection_kind(campaign) == QP_COLLECTION_CAMPAIGN) {
        add(plan, campaign,
            (QpBatchItem){QP_BATCH_CAMPAIGN_FILE, .path = qp_collection_path(campaign),
                          .tabs = g_ptr_array_new(), .title = g_filename_display_basename(path)});
        add_levels(plan, campaign);
    } else if (campaign == NULL && foreign != NULL) {
        add_levels(plan, foreign);
    }
    add_tabs(plan, workspace, path);
    for (guint i = 0; i < plan->len; i++)
        add_file_problems(plan->pdata[i], workspace);
    return plan;
}

/* Checks the campaign's libraries, except those open in tabs, which are items of their own. */
static void check_libraries(QpBatchItem *self)
{
    g_autoptr(QpLibraryCheck) libraries = qp_library_check_new();

    for (guint i = 0; i < self->tabs->len; i++)
        qp_library_check_skip(libraries, self->tabs->pdata[i]);
    for (guint i = 0; i < qp_collection_count(self->source); i++) {
        g_autoptr(QpProblems) ignored = qp_problems_new();
        g_autoptr(QpLevel) level = qp_collection_open(self->source, i, ignored);
        if (level != NULL)
            qp_library_check_add(libraries, level);
    }
    qp_library_check_run(libraries, self->problems);
}

void qp_batch_item_check(QpBatchItem *self, const QpCancelFlag *cancel)
{
    if (self->subject == QP_BATCH_CAMPAIGN_FILE) {
        qp_validate_campaign_file(self->source, self->problems);
        check_libraries(self);
        return;
    }

    g_autoptr(QpLevel) level = qp_collection_open(self->source, self->position, self->problems);
    QpValidateOptions review = {
        .warns = true, .simulates = true, .cancel = cancel, .replay_limit = self->replay_limit};
    if (level != NULL)
        self->tally = qp_validate_level(level, review, self->problems);
    if (self->subject == QP_BATCH_LEVEL) {
        g_autofree char *title = qp_collection_title_of(self->source, self->position);
        self->title = g_strdup_printf("%u. %s", self->position + 1, title);
    }
}

bool qp_batch_item_lacks_solution(const QpBatchItem *self)
{
    for (guint i = 0; i < self->problems->listed->len; i++) {
        if (qp_problems_get(self->problems, i)->check == &qp_no_solution_check)
            return true;
    }
    return false;
}
