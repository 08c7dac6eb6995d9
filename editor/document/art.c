#include "document/art.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "document/campaign-edits.h"
#include "document/record-path.h"
#include "formats/image-file.h"
#include "formats/output.h"
#include "model/rewrite-references.h"

#include <string.h>

static GBytes *read_image(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes =
        qp_file_check_reference("", path, error) ? qp_file_read(path, error) : NULL;

    return bytes != NULL && qp_image_file_kind(bytes, error) != NULL ? g_steal_pointer(&bytes)
                                                                     : NULL;
}

char *qp_art_staging_folder(void)
{
    return g_canonicalize_filename("qipan/imported", g_get_user_cache_dir());
}

bool qp_art_is_staged(const QpDocument *document)
{
    g_autofree char *staging = qp_art_staging_folder();
    g_autoptr(GPtrArray) records = qp_level_list_art(qp_document_level(document));

    for (guint i = 0; i < records->len; i++) {
        const char *art = qp_record_art(records->pdata[i]);
        g_autofree char *path = art != NULL ? qp_document_path_for(document, art) : NULL;
        if (path != NULL && g_str_has_prefix(path, staging))
            return true;
    }
    return false;
}

char *qp_art_import(QpDocument *document, const char *image, GError **error)
{
    g_autoptr(GBytes) bytes = read_image(image, error);
    if (bytes == NULL)
        return NULL;
    if (qp_document_path(document) == NULL)
        return qp_document_href_for(document, image);

    g_autofree char *home = qp_campaign_folder_of(qp_document_path(document));
    g_autofree char *source = g_canonicalize_filename(image, NULL);
    g_autofree char *inside = qp_file_relative_path(home, source);
    g_autofree char *staging = qp_art_staging_folder();
    if (!g_str_has_prefix(inside, "../") && g_utf8_validate(inside, -1, NULL) &&
        qp_file_is_inside(source, home) && !g_str_has_prefix(source, staging))
        return qp_document_href_for(document, source);

    g_autofree char *folder = g_build_filename(home, "art", NULL);
    g_autofree char *name = qp_file_stem(source);
    g_autofree char *stem = qp_text_slug(name, "art");
    g_autofree char *suffix = g_strconcat(".", qp_image_file_kind(bytes, NULL), NULL);
    g_autofree char *copy = qp_file_unused_path(folder, stem, suffix, bytes);
    return qp_output_create(copy, bytes, error) ? qp_document_href_for(document, copy) : NULL;
}

/* Imports an image and returns its href. If it cannot be copied, the href names the original. */
static char *import_or_link(QpDocument *document, const char *image)
{
    char *href = qp_art_import(document, image, NULL);
    return href != NULL ? href : qp_document_href_for(document, image);
}

void qp_art_import_pasted(QpDocument *document, QpLevel *level, guint first)
{
    for (guint i = first; i < qp_level_count(level, QP_SECTION_DEFINITIONS); i++) {
        const char *art = qp_record_art(qp_level_get(level, QP_SECTION_DEFINITIONS, i));
        g_autofree char *href =
            art != NULL && g_path_is_absolute(art) ? import_or_link(document, art) : NULL;
        if (href != NULL)
            qp_record_path_set_field(level, &(QpRecordPath){QP_SECTION_DEFINITIONS, 1, {i}}, "art",
                                     href, NULL);
    }
}

static char *import_field(const QpRecord *record, const QpField *field, gconstpointer document)
{
    const char *art = qp_record_string(record, field);
    g_autofree char *image = qp_field_is_art(field) && !g_path_is_absolute(art)
                                 ? qp_document_path_for(document, art)
                                 : NULL;
    char *href = image != NULL ? import_or_link((QpDocument *)document, image) : NULL;

    if (g_strcmp0(href, art) == 0)
        g_clear_pointer(&href, g_free);
    return href;
}

void qp_art_import_all(QpDocument *document, QpLevel *level)
{
    qp_level_rewrite_strings(level, import_field, document);
}
