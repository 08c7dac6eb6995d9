#include "formats/asset-file.h"

#include "base/error.h"
#include "base/file.h"
#include "base/platform.h"
#include "formats/audio-format.h"
#include "formats/gltf/cache.h"
#include "formats/gltf/document.h"
#include "formats/gltf/side-files.h"
#include "formats/image-file.h"

typedef struct {
    const char *const *endings;
    const char *(*recognise)(GBytes *contents, GError **error);
    bool (*load)(const char *path, GError **error); /* NULL if recognising is the only check */
    GBytes *(*rewrite_side_files)(GBytes *contents, QpSideFileRewriter rewrite, gpointer data);
} Format;

static bool load_image(const char *path, GError **error)
{
    g_autoptr(QpRgbaImage) image = qp_image_file_load(path, QP_ART_SIDE, error);
    return image != NULL;
}

static bool load_model(const char *path, GError **error)
{
    g_autoptr(QpGltf) gltf = qp_gltf_load(path, error);

    for (guint i = 0; gltf != NULL && i < gltf->model->textures->len; i++) {
        const QpModelTexture *texture = &g_array_index(gltf->model->textures, QpModelTexture, i);
        g_autoptr(QpRgbaImage) image =
            qp_platform()->decode_image(texture->encoded, QP_TEXTURE_SIDE, error);
        if (image == NULL)
            return qp_gltf_fail_at("images", (gsize)gltf->texture_images[i], error);
    }
    return gltf != NULL;
}

static bool load_audio(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = qp_asset_read(QP_ASSET_AUDIO, path, error);
    return bytes != NULL &&
           (qp_platform()->check_audio == NULL || qp_platform()->check_audio(bytes, error));
}

static const char *recognise_buffer(GBytes *contents, GError **error)
{
    return "bin";
}

static const Format formats[] = {
    [QP_ASSET_IMAGE] = {(const char *const[]){".png", ".jpg", ".jpeg", ".svg", NULL},
                        qp_image_file_kind, load_image},
    [QP_ASSET_MODEL] = {(const char *const[]){".glb", ".gltf", NULL}, qp_gltf_file_kind, load_model,
                        qp_gltf_rewrite_side_files},
    [QP_ASSET_MODEL_BUFFER] = {qp_gltf_buffer_endings, recognise_buffer},
    [QP_ASSET_AUDIO] = {(const char *const[]){".ogg", ".oga", ".opus", ".mp3", ".wav", NULL},
                        qp_audio_file_kind, load_audio},
};

const char *qp_asset_extension(QpAssetKind kind, GBytes *contents, GError **error)
{
    return formats[kind].recognise(contents, error);
}

const char *const *qp_asset_endings(QpAssetKind kind)
{
    return formats[kind].endings;
}

GBytes *qp_asset_read(QpAssetKind kind, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes =
        qp_file_check_reference("", path, error) ? qp_file_read(path, error) : NULL;

    return bytes != NULL && qp_asset_extension(kind, bytes, error) != NULL ? g_steal_pointer(&bytes)
                                                                           : NULL;
}

GBytes *qp_asset_rewrite_side_files(QpAssetKind kind, GBytes *contents, QpSideFileRewriter rewrite,
                                    gpointer data)
{
    return formats[kind].rewrite_side_files != NULL
               ? formats[kind].rewrite_side_files(contents, rewrite, data)
               : g_bytes_ref(contents);
}

static char *note_href(QpAssetKind kind, const char *href, gpointer hrefs)
{
    g_ptr_array_add(hrefs, g_strdup(href));
    return NULL;
}

/* Returns the same string for every path to one version of a file, or NULL if there is none. */
static char *version_of_file(QpAssetKind kind, const char *path)
{
    g_autofree char *identity = qp_file_identity(path);
    g_autofree char *etag = qp_file_etag(path);

    return identity != NULL && etag != NULL ? g_strdup_printf("%d\n%s\n%s", kind, identity, etag)
                                            : NULL;
}

/* The cache matters because the editor asks after every edit, and a model is slow to parse. */
static void add_side_files(GStrvBuilder *paths, QpAssetKind kind, const char *path)
{
    static GHashTable *known; /* a file's version → the relative paths that it names */
    static GMutex lock;
    g_autofree char *version = version_of_file(kind, path);
    if (version == NULL)
        return;

    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (known == NULL)
        known = g_hash_table_new(g_str_hash, g_str_equal);

    GPtrArray *hrefs = g_hash_table_lookup(known, version);
    if (hrefs == NULL) {
        g_autoptr(GBytes) contents = qp_asset_read(kind, path, NULL);
        hrefs = g_ptr_array_new();
        if (contents != NULL)
            g_bytes_unref(qp_asset_rewrite_side_files(kind, contents, note_href, hrefs));
        g_hash_table_insert(known, g_steal_pointer(&version), hrefs);
    }
    for (guint i = 0; i < hrefs->len; i++) {
        g_autofree char *side_file = qp_file_resolve(path, hrefs->pdata[i]);
        g_strv_builder_add(paths, side_file);
    }
}

GStrv qp_asset_list_files(QpAssetKind kind, const char *path)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

    g_strv_builder_add(paths, path);
    if (formats[kind].rewrite_side_files != NULL)
        add_side_files(paths, kind, path);
    return g_strv_builder_end(paths);
}

char *qp_asset_version(QpAssetKind kind, const char *path)
{
    g_autofree char *own = version_of_file(kind, path);
    if (own == NULL)
        return NULL;

    g_auto(GStrv) files = qp_asset_list_files(kind, path);
    GString *version = g_string_new(own);
    for (char **side_file = files + 1; *side_file != NULL; side_file++) {
        g_autofree char *etag = qp_file_etag(*side_file);
        g_string_append_printf(version, "\n%s", etag != NULL ? etag : "");
    }
    return g_string_free(version, FALSE);
}

static GError *find_fault(QpAssetKind kind, const char *path)
{
    GError *fault = NULL;

    if (formats[kind].load != NULL)
        formats[kind].load(path, &fault);
    else
        g_bytes_unref(qp_asset_read(kind, path, &fault));

    /* The command line may be installed without an SVG decoder, which is no fault of the file. */
    if (g_error_matches(fault, QP_ERROR, QP_ERROR_UNSUPPORTED))
        g_clear_error(&fault);
    return fault;
}

/* The cache matters because levels share their assets, and the editor checks after every edit. */
bool qp_asset_check(QpAssetKind kind, const char *path, GError **error)
{
    static GHashTable *faults; /* an asset's version → why it cannot be loaded, or NULL */
    static GMutex lock;
    g_autofree char *version = qp_asset_version(kind, path);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    gpointer fault = NULL;

    if (faults == NULL)
        faults = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    if (version != NULL && g_hash_table_lookup_extended(faults, version, NULL, &fault))
        return fault == NULL || qp_refuse(error, "%s", (const char *)fault);

    GError *cause = find_fault(kind, path);
    if (version != NULL && (cause == NULL || g_error_matches(cause, QP_ERROR, QP_ERROR_REFUSED)))
        g_hash_table_insert(faults, g_steal_pointer(&version),
                            cause != NULL ? g_strdup(cause->message) : NULL);
    if (cause != NULL)
        g_propagate_error(error, cause);
    return cause == NULL;
}
