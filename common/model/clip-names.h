/* The <clips> of a card, which says which of its model's clips shows each motion. */
#pragma once

#include "model/record.h"

/* A clip that is NULL is found by its name. */
typedef struct {
    QpRecord record;
    char *idle, *walk, *attack, *hit, *fall;
} QpClipNames;

QP_DECLARE_RECORD(QpClipNames, clip_names)
