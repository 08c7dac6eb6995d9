#include "formats/gltf/side-files.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "formats/gltf/container.h"
#include "formats/gltf/model-limits.h"

const char *const qp_gltf_buffer_endings[] = {".bin", ".glbin", ".glbuf", NULL};

bool qp_gltf_uri_is_data(const char *uri)
{
    return g_ascii_strncasecmp(uri, "data:", 5) == 0;
}

/* Exporters also write names that are not percent-encoded, and Windows paths with backslashes. */
char *qp_gltf_uri_to_href(QpAssetKind kind, const char *uri, GError **error)
{
    g_autofree char *decoded = g_uri_unescape_string(uri, NULL);
    bool is_encoded = decoded != NULL && g_utf8_validate(decoded, -1, NULL);
    g_autofree char *href = g_strdelimit(g_strdup(is_encoded ? decoded : uri), "\\", '/');
    g_autofree char *scheme = g_uri_parse_scheme(uri);

    if (scheme != NULL || *href == '/' || *href == '\0')
        qp_refuse(error, _("only a path relative to the model can be followed"));
    else if (kind == QP_ASSET_MODEL_BUFFER && !qp_text_has_any_suffix(href, qp_gltf_buffer_endings))
        qp_refuse(error, _("the name of a buffer's file must end in .bin"));
    else
        return g_steal_pointer(&href);
    return NULL;
}

/* Returns whether any URI has changed. */
static bool rewrite_list(json_t *list, QpAssetKind kind, QpSideFileRewriter rewrite, gpointer data)
{
    bool has_changed = false;

    for (gsize i = 0; i < MIN(json_array_size(list), QP_GLTF_MAX_SIDE_FILES); i++) {
        json_t *uri = json_object_get(json_array_get(list, i), "uri");
        if (!json_is_string(uri) || qp_gltf_uri_is_data(json_string_value(uri)))
            continue;

        g_autofree char *href = qp_gltf_uri_to_href(kind, json_string_value(uri), NULL);
        g_autofree char *new_href = href != NULL ? rewrite(kind, href, data) : NULL;
        if (new_href == NULL || g_str_equal(new_href, href))
            continue;

        g_autofree char *new_uri = g_uri_escape_string(new_href, "/", FALSE);
        json_string_set(uri, new_uri);
        has_changed = true;
    }
    return has_changed;
}

GBytes *qp_gltf_rewrite_side_files(GBytes *contents, QpSideFileRewriter rewrite, gpointer data)
{
    g_auto(QpGltfContainer) file = {NULL};
    if (!qp_gltf_container_read(&file, contents, NULL))
        return g_bytes_ref(contents);

    bool has_changed =
        rewrite_list(json_object_get(file.json, "buffers"), QP_ASSET_MODEL_BUFFER, rewrite, data);
    has_changed |=
        rewrite_list(json_object_get(file.json, "images"), QP_ASSET_IMAGE, rewrite, data);
    return has_changed ? qp_gltf_container_write(&file) : g_bytes_ref(contents);
}
