/* Marks every cell that the viewer's enemies could strike, while the player asks for that. */
#pragma once

#include "play/controller.h"

typedef struct {
    bool is_shown;
    GArray *cells;     /* QpCell, or NULL until they are needed */
    guint32 n_actions; /* of the state that `cells` were listed for */
    int lifted;        /* the piece that was off the board for that, or -1 */
} QpThreatOverlay;

/* Forgets the cells. Call it when another match starts, and at the end. */
void qp_threat_overlay_clear(QpThreatOverlay *self);

/*
 * Puts the threatened cells under other marks, and flags the moves that end on them. They replace
 * the selected unit's own range of attack, which looks the same.
 */
void qp_threat_overlay_apply(QpThreatOverlay *self, QpPlayController *controller, GArray *marks);
