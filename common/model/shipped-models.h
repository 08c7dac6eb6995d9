/* The names of the models that come with Qipan. render/shipped/ builds them. */
#pragma once

#include "model/figure-parts.h"

/* The models that are not figures. Each stands on one cell. */
typedef enum {
    QP_SHIPPED_PROP_PINES,
    QP_SHIPPED_PROP_SNOWY_PINE,
    QP_SHIPPED_PROP_OAK,
    QP_SHIPPED_PROP_ROCK,
    QP_SHIPPED_PROP_MOUNTAIN,
    QP_SHIPPED_PROP_HOUSE,
    QP_SHIPPED_PROP_TOWER,
    QP_SHIPPED_PROP_BATTLEMENT,
    QP_SHIPPED_PROP_GATE,
    QP_SHIPPED_PROP_GATE_TURNED,
    QP_SHIPPED_PROP_WELL,
    QP_SHIPPED_PROP_PILLAR,
    QP_SHIPPED_PROP_BARRELS,
    QP_SHIPPED_PROP_CANDLE,
    QP_SHIPPED_PROP_BEACON,
    QP_SHIPPED_PROP_LAMP,
    QP_SHIPPED_PROP_DARK_LAMP,
    QP_SHIPPED_PROP_GREAT_LAMP,
    QP_SHIPPED_PROP_DARK_GREAT_LAMP,
    QP_SHIPPED_PROP_BRIDGE,
    QP_SHIPPED_PROP_BRIDGE_TURNED,
    QP_SHIPPED_PROP_STAKES,
    QP_SHIPPED_PROP_SAPLINGS,
    QP_SHIPPED_PROP_FERNS,
    QP_SHIPPED_PROP_REEDS,
    QP_SHIPPED_PROP_FLOWERS,
    QP_SHIPPED_PROP_PEBBLES,
    QP_SHIPPED_PROP_DRIFT,
    QP_N_SHIPPED_PROPS,
} QpShippedProp;

/* NULL-terminated, in the order of QpShippedProp. */
extern const char *const qp_shipped_prop_names[];

/* Returns the design of a shipped figure, or NULL if there is none of that name. */
const QpFigureDesign *qp_shipped_figure_design(const char *name);

bool qp_is_shipped_model(const char *name);

/* Returns the figures' names and then the props', NULL-terminated. Free the array, but not them. */
const char **qp_shipped_model_names(void);
