#include "document/art.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "document/campaign-edits.h"
#include "formats/asset-file.h"
#include "formats/output.h"
#include "model/assets.h"
#include "model/rewrite-references.h"

char *qp_art_staging_folder(void)
{
    return g_canonicalize_filename("qipan/imported", g_get_user_cache_dir());
}

bool qp_art_is_staged(const QpDocument *document)
{
    g_autofree char *staging = qp_art_staging_folder();
    g_autoptr(GArray) assets = qp_level_list_assets(qp_document_level(document), QP_ASSETS_OWN);

    for (guint i = 0; i < assets->len; i++) {
        g_autofree char *path =
            qp_document_path_for(document, g_array_index(assets, QpAssetReference, i).href);
        if (path != NULL && g_str_has_prefix(path, staging))
            return true;
    }
    return false;
}

/* The copying of one asset and its side files into a folder. */
typedef struct {
    const char *source;
    const char *folder;
    QpOutput *output;
    GHashTable *copies; /* the path of each file in `output` → its contents */
} Import;

/* Queues a copy, under a name that no different file has, and returns its path. */
static char *add_copy(const Import *import, QpAssetKind kind, const char *source, GBytes *contents)
{
    g_autofree char *name = qp_file_stem(source);
    g_autofree char *stem = qp_text_slug(name, "art");
    g_autofree char *suffix = g_strconcat(".", qp_asset_extension(kind, contents, NULL), NULL);

    for (int number = 1;; number++) {
        g_autofree char *ending =
            number == 1 ? g_strdup(suffix) : g_strdup_printf(".%d%s", number, suffix);
        g_autofree char *copy = qp_file_unused_path(import->folder, stem, ending, contents);
        GBytes *queued = g_hash_table_lookup(import->copies, copy);
        if (queued == NULL) {
            g_hash_table_insert(import->copies, g_strdup(copy), g_bytes_ref(contents));
            qp_output_add_side_file(import->output, copy, contents);
        }
        if (queued == NULL || g_bytes_equal(queued, contents))
            return g_steal_pointer(&copy);
    }
}

/* A side file that cannot be read keeps its path. Validation reports it, if the asset needs it. */
static char *copy_side_file(QpAssetKind kind, const char *href, gpointer data)
{
    const Import *import = data;
    g_autofree char *source = qp_file_resolve(import->source, href);
    g_autoptr(GBytes) contents = qp_asset_read(kind, source, NULL);
    g_autofree char *copy = contents != NULL ? add_copy(import, kind, source, contents) : NULL;

    return copy != NULL ? g_path_get_basename(copy) : NULL;
}

static void unref_bytes(gpointer bytes)
{
    g_bytes_unref(bytes);
}

/* Copies an asset and its side files, all or none. Returns the path of the asset's copy. */
static char *copy_into(const char *home, QpAssetKind kind, const char *source, GBytes *contents,
                       GError **error)
{
    static const char *const folders[] = {
        [QP_ASSET_IMAGE] = "art", [QP_ASSET_MODEL] = "models", [QP_ASSET_AUDIO] = "audio"};
    g_autofree char *folder = g_build_filename(home, folders[kind], NULL);
    g_autoptr(QpOutput) output = qp_output_new(QP_FORCE_UNAVAILABLE);
    g_autoptr(GHashTable) copies =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, unref_bytes);
    Import import = {source, folder, output, copies};
    g_autoptr(GBytes) relocated =
        qp_asset_rewrite_side_files(kind, contents, copy_side_file, &import);
    g_autofree char *copy = add_copy(&import, kind, source, relocated);

    return qp_output_write(output, error) ? g_steal_pointer(&copy) : NULL;
}

/* Whether an asset and all its side files can be used where they lie. */
static bool is_at_home(const char *home, QpAssetKind kind, const char *source)
{
    g_autofree char *inside = qp_file_relative_path(home, source);
    g_autofree char *staging = qp_art_staging_folder();
    g_auto(GStrv) files = qp_asset_list_files(kind, source);

    for (char **file = files; *file != NULL; file++) {
        if (qp_file_exists(*file) && !qp_file_is_inside(*file, home))
            return false;
    }
    return !g_str_has_prefix(inside, "../") && g_utf8_validate(inside, -1, NULL) &&
           !g_str_has_prefix(source, staging);
}

/*
 * A downloaded model could name a private picture as a texture, which would then travel with the
 * game. So only files in the model's own folder, or already in the game, are accepted. `home` may
 * be NULL.
 */
static bool check_side_files(const char *home, QpAssetKind kind, const char *source, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(source);
    g_auto(GStrv) files = qp_asset_list_files(kind, source);

    for (char **file = files; *file != NULL; file++) {
        if (!g_str_equal(*file, source) && qp_file_exists(*file) &&
            !qp_file_is_inside(*file, folder) &&
            (home == NULL || !qp_file_is_inside(*file, home))) {
            g_autofree char *name = g_filename_display_name(*file);
            return qp_refuse(
                error,
                _("it uses \"%s\", which is outside the model's folder; export it as "
                  "a .glb that holds its textures, or move both into the game's folder"),
                name);
        }
    }
    return true;
}

/* Returns the folder of the document's game, or NULL if the document has never been saved. */
static char *home_of(const QpDocument *document)
{
    const char *path = qp_document_path(document);
    return path != NULL ? qp_campaign_folder_of(path) : NULL;
}

static char *import_asset(QpDocument *document, QpAssetKind kind, const char *path, GError **error)
{
    g_autoptr(GBytes) contents = qp_asset_read(kind, path, error);
    g_autofree char *home = home_of(document);
    g_autofree char *source = g_canonicalize_filename(path, NULL);
    if (contents == NULL)
        return NULL;
    if (home == NULL || is_at_home(home, kind, source))
        return qp_document_href_for(document, home == NULL ? path : source);

    g_autofree char *copy = copy_into(home, kind, source, contents, error);
    return copy != NULL ? qp_document_href_for(document, copy) : NULL;
}

char *qp_art_import(QpDocument *document, QpAssetKind kind, const char *path, GError **error)
{
    g_autofree char *home = home_of(document);
    g_autofree char *source = g_canonicalize_filename(path, NULL);

    return check_side_files(home, kind, source, error) ? import_asset(document, kind, path, error)
                                                       : NULL;
}

/* Imports an asset and returns its href. If it cannot be copied, the href names the original. */
static char *import_or_link(QpDocument *document, const QpField *field, const char *path)
{
    char *href = import_asset(document, field->asset, path, NULL);
    return href != NULL ? href : qp_document_href_for(document, path);
}

static char *import_absolute(const QpRecord *record, const QpField *field, gconstpointer document)
{
    const char *path = qp_field_is_asset(field) ? qp_record_href(record, field) : NULL;
    return path != NULL && g_path_is_absolute(path)
               ? import_or_link((QpDocument *)document, field, path)
               : NULL;
}

void qp_art_import_pasted(QpDocument *document, QpLevel *level, guint first)
{
    for (guint i = first; i < qp_level_count(level, QP_SECTION_DEFINITIONS); i++)
        qp_level_replace(level, i,
                         qp_record_rewrite_strings(qp_level_get(level, QP_SECTION_DEFINITIONS, i),
                                                   import_absolute, document));
}

static char *import_relative(const QpRecord *record, const QpField *field, gconstpointer document)
{
    const char *old = qp_field_is_asset(field) ? qp_record_href(record, field) : NULL;
    g_autofree char *path =
        old != NULL && !g_path_is_absolute(old) ? qp_document_path_for(document, old) : NULL;
    char *href = path != NULL ? import_or_link((QpDocument *)document, field, path) : NULL;

    if (g_strcmp0(href, old) == 0)
        g_clear_pointer(&href, g_free);
    return href;
}

void qp_art_import_all(QpDocument *document, QpLevel *level)
{
    qp_level_rewrite_strings(level, import_relative, document);
}
