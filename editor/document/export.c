#include "document/export.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "formats/page-content.h"

QpFileKind qp_export_kind_for(const char *path)
{
    if (qp_text_has_any_suffix(path, (const char *[]){".html", ".htm", NULL}))
        return QP_FILE_WEB_PAGE;
    return qp_text_has_any_suffix(path, (const char *[]){".zip", NULL}) ? QP_FILE_ZIPPED_PAGE
                                                                        : QP_FILE_PACK;
}

bool qp_export_accepts(const QpCollection *source, QpFileKind kind, GError **error)
{
    const QpLevel *level = qp_collection_lone_level(source);

    if (level != NULL && qp_level_is_library(level))
        return qp_refuse(error, _("a library cannot be played; export a level or a game that "
                                  "includes it"));
    if (kind == QP_FILE_PACK && qp_collection_kind(source) != QP_COLLECTION_CAMPAIGN)
        return qp_refuse(error, _("only a game can be packed; export this as a web page (.html), "
                                  "or make it a game with \"qipan convert FILE FOLDER/\""));
    return true;
}

static bool save_pack(const QpCollection *source, QpPackOptions options, const char *path,
                      GError **error)
{
    g_autoptr(GBytes) pack = qp_pack_write(source, options, error);
    return pack != NULL && qp_output_save(path, pack, options.force, error);
}

static GBytes *write_page(GBytes *runtime, const QpPageContent *content, QpFileKind kind,
                          GError **error)
{
    g_autoptr(GBytes) page = qp_web_page_write(runtime, content, error);
    return page != NULL && kind == QP_FILE_ZIPPED_PAGE ? qp_web_page_zip(page, error)
                                                       : g_steal_pointer(&page);
}

QpExportResult qp_export(const QpCollection *source, QpPackOptions options, const char *path,
                         QpBuildWatcher watcher, GError **error)
{
    QpFileKind kind = qp_export_kind_for(path);
    if (!qp_export_accepts(source, kind, error))
        return QP_EXPORT_NOT_WRITTEN;
    if (kind == QP_FILE_PACK)
        return save_pack(source, options, path, error) ? QP_EXPORT_DONE : QP_EXPORT_NOT_WRITTEN;

    g_auto(QpPageContent) content = {NULL};
    g_autoptr(QpOutput) output = qp_output_new(options.force);
    if (!qp_page_content_gather(source, options, &content, error) ||
        !qp_output_check_ahead(output, path, kind, error))
        return QP_EXPORT_NOT_WRITTEN;

    g_autofree char *runtime_path = NULL;
    g_autoptr(GBytes) runtime = qp_web_runtime_load(watcher, &runtime_path, error);
    g_autoptr(GBytes) file = runtime != NULL ? write_page(runtime, &content, kind, error) : NULL;
    if (g_cancellable_is_cancelled(watcher.cancellable))
        return QP_EXPORT_CANCELLED;
    if (file == NULL)
        return runtime == NULL ? QP_EXPORT_NO_RUNTIME : QP_EXPORT_NOT_WRITTEN;

    qp_output_protect(output, runtime_path);
    qp_output_add(output, path, file);
    return qp_output_write(output, error) ? QP_EXPORT_DONE : QP_EXPORT_NOT_WRITTEN;
}
