/* Reads and writes packs, which hold a whole campaign in one file. docs/packs.md describes them. */
#pragma once

#include "base/vfs.h"
#include "formats/output.h"

#define QP_PACK_SUFFIX ".qipan"

/* Mounts a pack, so that its files can be read as if the pack were a folder. */
QpVfsMount *qp_pack_mount(const char *path, GError **error);

/*
 * Returns whether a file is a pack that holds only what its campaign uses, unlike a zipped folder.
 */
bool qp_file_is_minimal_pack(const char *path);

/* Writes the files that the campaign uses, and no others, into a new or empty folder. */
bool qp_pack_unpack(const char *path, const char *folder, GError **error);

typedef struct {
    bool has_solutions;
    bool includes_outside; /* Otherwise a file from outside the campaign's folder is refused. */
    QpForce force;
} QpPackOptions;

/* Returns the real paths of the files that a campaign uses from outside its folder. */
GStrv qp_pack_list_outside_files(const char *campaign);

/* Packs a game.xml and the files that it uses. Art that is not a PNG, JPEG or SVG is left out. */
bool qp_pack_save(const char *campaign, QpPackOptions options, const char *path, GError **error);
