/* Reads and writes packs, which hold a whole campaign in one file. docs/packs.md describes them. */
#pragma once

#include "base/vfs.h"
#include "formats/collection.h"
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
    bool trims_models; /* It keeps only the models and clips that play can show. */
} QpPackOptions;

/* Returns the real paths of the files that a campaign or a level uses from outside its folder. */
GStrv qp_pack_list_outside_files(const QpCollection *source);

/* Returns the name that the source's own file has in a zip. For a campaign, it is game.xml. */
char *qp_pack_main_file_name(const QpCollection *source);

/*
 * Zips a campaign or a level with the files that it uses. Only the zip of a campaign is a pack. An
 * asset whose contents are not of its kind is left out.
 */
GBytes *qp_pack_write(const QpCollection *source, QpPackOptions options, GError **error);
