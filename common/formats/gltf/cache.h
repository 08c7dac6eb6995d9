/*
 * Loads glTF files, and keeps each until it or one of its side files changes. The checks, the
 * renderer and the editor's forms therefore read a file once between them. Any thread may call
 * this.
 */
#pragma once

#include "formats/gltf/reader.h"
#include "model/index.h"

/* Returns a new reference. The textures are not decoded. */
QpGltf *qp_gltf_load(const char *path, GError **error);

/* Returns the path of the file that a card or a terrain has as its model, or NULL. */
char *qp_gltf_path_of(const QpIndex *index, const QpRecord *record);

/* Like qp_gltf_load(), for the model of a record. Returns NULL if it has no file that loads. */
QpGltf *qp_gltf_load_for(const QpIndex *index, const QpRecord *record);
