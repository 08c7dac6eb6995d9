/* The URIs by which a glTF file names its buffers and images. */
#pragma once

#include "formats/asset-file.h"

/*
 * A buffer's file must have one of these endings. A buffer may hold any bytes, so a model could
 * otherwise have any file copied into a game.
 */
extern const char *const qp_gltf_buffer_endings[];

bool qp_gltf_uri_is_data(const char *uri);

/* Returns the relative path in a buffer's or an image's URI, or NULL if it may not be followed. */
char *qp_gltf_uri_to_href(QpAssetKind kind, const char *uri, GError **error);

/* Implements qp_asset_rewrite_side_files(). A file that cannot be parsed has no side files. */
GBytes *qp_gltf_rewrite_side_files(GBytes *contents, QpSideFileRewriter rewrite, gpointer data);
