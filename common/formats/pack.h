/* A game in one file. docs/packs.md says what it holds. */
#pragma once

#include "base/mount.h"

#define QP_PACK_ENDING ".qipan"

/* While the mount lasts, the pack's files can be read as if it were their folder. */
QpMount *qp_pack_mount(const char *path, GError **error);

bool qp_file_is_pack(const char *path);

/* Into a folder that is new or empty. */
bool qp_pack_unpack(const char *path, const char *folder, GError **error);

/* Packs a game.xml and what it needs. Art that cannot be shown is left out. */
bool qp_pack_save(const char *game, bool has_solutions, const char *path, GError **error);
