/*
 * What validation, packs and the editor need to know of each kind of asset. An asset may have side
 * files, which it names by relative paths: a model's buffers and textures. Any thread may call
 * these.
 */
#pragma once

#include "model/record.h"

/* Returns the extension for these contents, without its dot, or NULL if they are not of the kind.
 */
const char *qp_asset_extension(QpAssetKind kind, GBytes *contents, GError **error);

/* Returns the extensions that files of a kind have, with their dots; NULL-terminated. */
const char *const *qp_asset_endings(QpAssetKind kind);

/* Reads a file. Fails unless its contents are of the kind. */
GBytes *qp_asset_read(QpAssetKind kind, const char *path, GError **error);

/* Returns whether an asset loads. The answer is cached until it or a side file changes. */
bool qp_asset_check(QpAssetKind kind, const char *path, GError **error);

/* Called with each side file's relative path. Returns a new path, or NULL to keep it. */
typedef char *(*QpSideFileRewriter)(QpAssetKind kind, const char *href, gpointer data);

/* Returns an asset's contents with new paths to its side files; the same bytes if none changes. */
GBytes *qp_asset_rewrite_side_files(QpAssetKind kind, GBytes *contents, QpSideFileRewriter rewrite,
                                    gpointer data);

/* Returns the path of an asset, followed by those of its side files. They need not exist. */
GStrv qp_asset_list_files(QpAssetKind kind, const char *path);

/*
 * Returns a string that changes whenever an asset or one of its side files does, or NULL if there
 * is no such asset.
 */
char *qp_asset_version(QpAssetKind kind, const char *path);
