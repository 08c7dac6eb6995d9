/* The levels that are compiled into the editor and the player. */
#pragma once

#include "formats/collection.h"

static inline QpCollection *qp_samples_load(void)
{
    return qp_collection_load_builtin("/org/qipan/samples/game.xml");
}
