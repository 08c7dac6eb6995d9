/* A game in one file. docs/packs.md says what it holds. */
#pragma once

#include "base/vfs.h"
#include "formats/output.h"

#define QP_PACK_SUFFIX ".qipan"

/* While the mount lasts, the pack's files can be read as if it were their folder. */
QpVfsMount *qp_pack_mount(const char *path, GError **error);

/* Whether it is a pack that holds only what its game uses, unlike a zip of a whole folder. */
bool qp_file_is_minimal_pack(const char *path);

/* Writes the files that the game uses, and no others, into a folder that is new or empty. */
bool qp_pack_unpack(const char *path, const char *folder, GError **error);

typedef struct {
    bool has_solutions;
    bool includes_outside; /* Otherwise a file from outside the game's folder is refused. */
    QpForce force;
} QpPackOptions;

/* The real paths of the files that a game uses from outside its folder. */
GStrv qp_pack_list_outside_files(const char *campaign);

/* Packs a game.xml and what it uses. Art that is no PNG, JPEG or SVG is left out. */
bool qp_pack_save(const char *campaign, QpPackOptions options, const char *path, GError **error);
