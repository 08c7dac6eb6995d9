/* What the files of the bench share. */
#pragma once

#include "tools/editor-context.h"

struct _QpBench {
    GObject parent;
    QpWorkspace *workspace;
    QpDocument *document;
    QpIndex *index;
    QpLevel *indexed;
    QpLevel *linked; /* the level when its libraries were last read */

    const QpTool *tool;
    QpSupplies supplies;
    char *side;
    QpCell selection;
    QpPath spotlight;
    QpSelection area;
    QpGrid area_grid; /* that the area is on */

    /* The whole board before and after its latest twists, and their sum. */
    QpLevel *unturned, *turned;
    QpMotion twists;

    QpStroke stroke;
    guint n_placed; /* as the command began */
};

/* bench.c */

/* Announces a change, and then why some of it was refused. `refusal` may be NULL. */
void qp_bench_report(QpBench *self, const GError *refusal);

/* Ends the open command. */
void qp_bench_close_command(QpBench *self, bool merging);

/* Says so if the command that has just ended lost any pieces. */
void qp_bench_tell_losses(QpBench *self);

/* bench-supplies.c */

/* Makes the supplies ones that the current level has. */
void qp_bench_restock(QpBench *self);
void qp_bench_choose_picked(QpBench *self, const QpRecord *picked);
void qp_bench_clear_supplies(QpBench *self);
