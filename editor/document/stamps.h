/* Stores stamps: fragments that the designer keeps for use in any level, each in a level file. */
#pragma once

#include "model/level.h"

typedef struct {
    char *path;
    QpLevel *fragment; /* Its title is the stamp's name. */
} QpStamp;

char *qp_stamps_folder(void);

/* Returns an array of QpStamp, sorted by name. Files that are not levels are skipped. */
GPtrArray *qp_stamps_load(const char *folder);

/* Writes a new stamp. No other stamp is replaced. */
bool qp_stamps_save(const char *folder, const QpLevel *fragment, const char *name, GError **error);
