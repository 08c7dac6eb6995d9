#include "model/figure-parts.h"

#include "model/fields.h"

static const QpField fields[] = {{NULL}};
const QpRecordType qp_figure_parts_type = {"figure", sizeof(QpFigureParts), fields,
                                           .is_only_look = true};
