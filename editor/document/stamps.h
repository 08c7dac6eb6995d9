/* Patches that the designer keeps for every level. Each is a level file in one folder. */
#pragma once

#include "model/level.h"

typedef struct {
    char *path;
    QpLevel *fragment; /* Its title is the stamp's name. */
} QpStamp;

char *qp_stamps_folder(void);

/* QpStamp, by name. Files that are not levels are passed over. */
GPtrArray *qp_stamps_load(const char *folder);

/* No other stamp is replaced. */
bool qp_stamps_save(const char *folder, const QpLevel *fragment, const char *name, GError **error);
