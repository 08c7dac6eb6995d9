/* What a new level starts from. */
#pragma once

#include "model/level.h"

typedef struct {
    const char *name; /* untranslated */
    const char *file;
    QpGrid grid; /* the usual one */

    /* Lays out a board of any size so that it can be played. Optional. */
    void (*populate)(QpLevel *level);
} QpTemplate;

/* Ends with a NULL name. */
extern const QpTemplate qp_templates[];

QpLevel *qp_template_new_level(const QpTemplate *self, const char *title, QpGrid grid);
