#include "document/campaign-edits.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "document/record-path.h"
#include "formats/campaign-file.h"
#include "formats/output.h"
#include "model/edits.h"
#include "model/game-type.h"

enum {
    MAX_NESTING = 3,
};

char *qp_campaign_file_near(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);

    for (int i = 0; i <= MAX_NESTING; i++) {
        g_autofree char *file = g_build_filename(folder, QP_CAMPAIGN_FILE, NULL);
        g_autofree char *inner = folder;
        folder = g_path_get_dirname(inner);
        if (g_file_test(file, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&file);
    }
    return NULL;
}

char *qp_campaign_file_of(const QpDocument *document)
{
    const char *path = qp_document_path(document);
    return path == NULL || qp_level_is_campaign(qp_document_level(document))
               ? g_strdup(path)
               : qp_campaign_file_near(path);
}

static bool has_unsaved_library(const QpWorkspace *workspace)
{
    for (guint i = 0; i < qp_workspace_count(workspace); i++) {
        const QpDocument *document = qp_workspace_get(workspace, i);
        if (qp_level_is_library(qp_document_level(document)) && qp_document_is_modified(document))
            return true;
    }
    return false;
}

static void add_unsaved_edits(QpCollection *campaign, const QpWorkspace *workspace)
{
    bool relinks = has_unsaved_library(workspace);

    for (guint i = 0; i < qp_collection_count(campaign); i++) {
        const char *path = qp_collection_path_of(campaign, i);
        const QpDocument *open = qp_workspace_find(workspace, path);
        g_autoptr(QpProblems) ignored = qp_problems_new();
        g_autoptr(QpDocument) copy = open != NULL ? qp_document_copy(open) : NULL;
        if (copy == NULL && relinks && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            copy = qp_document_load(path, ignored);
        if (copy == NULL || !qp_level_has_board(qp_document_level(copy)))
            continue;
        qp_workspace_link(workspace, copy);
        qp_collection_override_level(campaign, i, qp_document_level(copy));
    }
}

QpCollection *qp_campaign_as_listed(const QpWorkspace *workspace, const char *path,
                                    QpProblems *problems)
{
    const QpDocument *open = qp_workspace_find(workspace, path);

    return open != NULL && qp_level_is_campaign(qp_document_level(open))
               ? qp_collection_for_campaign(qp_level_attributes(qp_document_level(open)), path)
               : qp_collection_load(path, problems);
}

QpCollection *qp_campaign_listed_near(const QpWorkspace *workspace, const char *path)
{
    g_autofree char *campaign = qp_campaign_file_near(path);
    g_autoptr(QpProblems) ignored = qp_problems_new();

    return campaign != NULL ? qp_campaign_as_listed(workspace, campaign, ignored) : NULL;
}

QpCollection *qp_campaign_as_edited(const QpWorkspace *workspace, const char *path,
                                    QpProblems *problems)
{
    QpCollection *campaign = qp_campaign_as_listed(workspace, path, problems);

    if (campaign != NULL && qp_collection_kind(campaign) == QP_COLLECTION_CAMPAIGN)
        add_unsaved_edits(campaign, workspace);
    return campaign;
}

int qp_campaign_position_of(const QpCollection *campaign, const char *path)
{
    bool is_campaign = qp_collection_kind(campaign) == QP_COLLECTION_CAMPAIGN;

    for (guint i = 0; is_campaign && i < qp_collection_count(campaign); i++) {
        if (qp_file_is_same(qp_collection_path_of(campaign, i), path))
            return (int)i;
    }
    return -1;
}

char *qp_campaign_folder_of(const char *path)
{
    g_autofree char *campaign = qp_campaign_file_near(path);
    return g_path_get_dirname(campaign != NULL ? campaign : path);
}

static const QpCampaignEntry *campaign_entry_at(const QpLevel *list, guint position)
{
    return qp_level_attributes(list)->record.children->pdata[position];
}

static guint count_campaign_entries(const QpLevel *list)
{
    return qp_campaign_n_entries(qp_level_attributes(list));
}

char *qp_campaign_entry_path(const QpDocument *campaign, guint position)
{
    return qp_document_path_for(campaign,
                                campaign_entry_at(qp_document_level(campaign), position)->href);
}

static bool is_included(const QpRecord *own, gconstpointer index)
{
    return qp_index_look_up(index, own->type, qp_record_id(own))->file != NULL;
}

static void share_libraries(QpDocument *document, const QpDocument *sibling)
{
    QpLevel *level = qp_document_writable_level(document);
    const QpLevel *sibling_level = qp_document_level(sibling);

    for (guint i = 0; i < qp_level_count(sibling_level, QP_SECTION_INCLUDES); i++) {
        g_autofree char *path = qp_document_path_for(
            sibling, qp_as_include(qp_level_get(sibling_level, QP_SECTION_INCLUDES, i))->href);
        g_autofree char *href = qp_document_href_for(document, path);
        qp_edit_include(level, href, NULL);
    }
    qp_document_reread_libraries(document, NULL);

    g_autoptr(QpIndex) index = qp_index_new(level);
    qp_level_remove_if(level, QP_SECTION_DEFINITIONS, is_included, index);
}

QpDocument *qp_campaign_new_level(const QpDocument *campaign, QpLevel *level)
{
    QpDocument *document = qp_document_new(level, NULL);

    for (guint i = count_campaign_entries(qp_document_level(campaign)); i-- > 0;) {
        g_autofree char *path = qp_campaign_entry_path(campaign, i);
        g_autoptr(QpProblems) ignored = qp_problems_new();
        g_autoptr(QpDocument) sibling =
            g_file_test(path, G_FILE_TEST_IS_REGULAR) ? qp_document_load(path, ignored) : NULL;
        if (sibling != NULL &&
            qp_game_type_of(qp_document_level(sibling)) == qp_game_type_of(level)) {
            share_libraries(document, sibling);
            break;
        }
    }
    return document;
}

/*
 * Gives the list a private copy of its attributes, and returns that copy for the caller to change.
 */
static QpCampaign *edit_attributes(QpLevel *list)
{
    QpCampaign *campaign = (QpCampaign *)qp_record_copy_to_edit(&qp_level_attributes(list)->record);
    qp_level_set_attributes(list, campaign);
    return campaign;
}

void qp_campaign_move_entry(QpLevel *list, guint from, guint to)
{
    if (from == to)
        return;

    GPtrArray *campaign_entries = edit_attributes(list)->record.children;
    g_ptr_array_insert(campaign_entries, (int)to, g_ptr_array_steal_index(campaign_entries, from));
}

void qp_campaign_sort_entries(QpLevel *list, const GArray *order)
{
    GPtrArray *campaign_entries = edit_attributes(list)->record.children;
    g_autofree gpointer *old =
        g_memdup2(campaign_entries->pdata, campaign_entries->len * sizeof(gpointer));

    for (guint i = 0; i < count_campaign_entries(list); i++)
        campaign_entries->pdata[i] = old[g_array_index(order, guint, i)];
}

bool qp_campaign_remove_entry(QpLevel *list, guint position, GError **error)
{
    if (count_campaign_entries(list) == 1)
        return qp_refuse(error, _("A game needs at least one level."));
    g_ptr_array_remove_index(edit_attributes(list)->record.children, position);
    return true;
}

static bool has_id(const QpLevel *list, const char *id)
{
    for (guint i = 0; i < count_campaign_entries(list); i++) {
        if (g_str_equal(campaign_entry_at(list, i)->id, id))
            return true;
    }
    return false;
}

bool qp_campaign_list_file(QpDocument *campaign, QpLevel *list, guint position, const char *path,
                           GError **error)
{
    g_autofree char *href = qp_document_href_for(campaign, path);
    g_autofree char *name = g_filename_display_basename(path);

    if (!g_utf8_validate(href, -1, NULL))
        return qp_refuse(error, _("The name of that file is not valid UTF-8."));
    for (guint i = 0; i < count_campaign_entries(list); i++) {
        if (g_str_equal(campaign_entry_at(list, i)->href, href))
            return qp_refuse(error, _("%s is level %u already."), name, i + 1);
    }

    g_autofree char *stem = qp_text_slug(g_strdelimit(name, ".", '\0'), "level");
    for (int number = 1;; number++) {
        g_autofree char *id = qp_text_numbered(stem, number);
        if (!has_id(list, id)) {
            qp_campaign_insert(edit_attributes(list), position, id, href);
            return true;
        }
    }
}

bool qp_campaign_replace_file(QpDocument *campaign, QpLevel *list, const char *old_path,
                              const char *new_path, GError **error)
{
    g_autofree char *href = qp_document_href_for(campaign, new_path);

    for (guint i = 0; i < count_campaign_entries(list); i++) {
        g_autofree char *listed = qp_campaign_entry_path(campaign, i);
        QpRecordPath campaign_entry = qp_record_path_child(QP_ATTRIBUTES_PATH, 0);
        campaign_entry.steps[0] = i;
        if (qp_file_is_same(listed, old_path) &&
            !qp_record_path_set_field(list, &campaign_entry, "href", href, error))
            return false;
    }
    return true;
}

bool qp_campaign_add_level(QpDocument *campaign, QpLevel *list, guint position,
                           const QpDocument *level, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(qp_document_path(campaign));
    g_autofree char *stem = qp_text_slug(qp_level_title(qp_document_level(level)), "level");
    g_autofree char *path = qp_file_unused_path(folder, stem, ".level.xml", NULL);
    g_autoptr(GBytes) bytes = qp_document_bytes_at(level, path);

    if (qp_output_create(path, bytes, error))
        return qp_campaign_list_file(campaign, list, position, path, error);
    g_prefix_error(error, "%s", _("The level could not be written: "));
    return false;
}
