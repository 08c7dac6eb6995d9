#include "formats/page-content.h"

#include "base/file.h"
#include "formats/sokoban/shared-copy.h"
#include "formats/zip.h"

static GBytes *zip_sokoban_file(const QpCollection *source, const char *name, bool has_solutions,
                                GError **error)
{
    g_autoptr(GBytes) original = qp_file_read(qp_collection_path(source), error);
    GBytes *copy = original != NULL ? qp_sokoban_shared_copy(original, has_solutions, error) : NULL;
    if (copy == NULL)
        return NULL;

    g_autoptr(GHashTable) entries = qp_zip_table_new();
    g_hash_table_insert(entries, g_strdup(name), copy);
    return qp_zip_write(entries, error);
}

/* The title is not translated, so that the page is the same in whatever language it is exported. */
static char *choose_title(const QpCollection *source, const char *file_name)
{
    const QpLevel *level = qp_collection_lone_level(source);
    const QpCampaign *metadata = qp_collection_metadata(source);
    const char *title = level != NULL ? qp_level_attributes(level)->title : metadata->title;

    if (title != NULL && *title != '\0')
        return g_strdup(title);
    return metadata->id != NULL ? g_strdup(metadata->id) : qp_file_stem(file_name);
}

bool qp_page_content_gather(const QpCollection *source, QpPackOptions options,
                            QpPageContent *content, GError **error)
{
    options.trims_models = true;
    content->file_to_open = qp_pack_main_file_name(source);
    content->title = choose_title(source, content->file_to_open);
    content->zip =
        qp_collection_kind(source) == QP_COLLECTION_SOKOBAN
            ? zip_sokoban_file(source, content->file_to_open, options.has_solutions, error)
            : qp_pack_write(source, options, error);
    return content->zip != NULL && qp_page_content_check_size(content, error);
}
