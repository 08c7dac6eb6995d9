#include "model/elements.h"

#include "base/bounds.h"
#include "base/i18n.h"

/* A field whose attribute is named as its member is. */
#define FIELD(Type, member, field_kind) \
    .name = #member, .kind = QP_FIELD_##field_kind, .offset = offsetof(Type, member)
#define STAT(member, least, usual) \
    FIELD(QpCard, member, INTEGER), .min = (least), .max = QP_MAX_STAT, .fallback = (usual)
#define KEYWORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define CHILDREN(...) ((const QpRecordType *const[]){__VA_ARGS__, NULL})

const char *const qp_pattern_keywords[] = {"plain",  "grass", "dirt", "snow", "sand",  "floor",
                                           "planks", "water", "rock", "wall", "trees", NULL};
const char *const qp_frame_keywords[] = {"copper", "silver", "gold", NULL};

static const QpQuota terrain_quota = {QP_MAX_TERRAINS,
                                      N_("the level has more than the limit of {} terrains")};
static const QpQuota row_quota = {QP_MAX_BOARD_SIDE,
                                  N_("the board has more than the limit of {} rows")};
static const QpQuota piece_quota = {QP_MAX_PIECES,
                                    N_("the level has more than the limit of {} pieces")};

static const QpField heading_fields[] = {
    {FIELD(QpHeading, format, INTEGER), .required = true, .fallback = QP_FORMAT_VERSION, .min = 1,
     .max = QP_FORMAT_VERSION},
    {FIELD(QpHeading, rules, TEXT), .required = true},
    {FIELD(QpHeading, title, TEXT)},
    {FIELD(QpHeading, seed, SEED)},
    {NULL},
};
const QpRecordType qp_heading_type = {"level", sizeof(QpHeading), heading_fields,
                                      CHILDREN(&qp_terrain_type, &qp_card_type,
                                               &qp_board_heading_type, &qp_side_type, &qp_unit_type,
                                               &qp_crate_type, &qp_solution_type)};

static const QpField terrain_fields[] = {
    {FIELD(QpNamed, id, ID), .required = true},
    {FIELD(QpNamed, name, TEXT)},
    {FIELD(QpTerrain, cost, INTEGER), .fallback = 1, .min = 1, .max = QP_MAX_STEP_COST},
    {FIELD(QpTerrain, passable, FLAG), .fallback = true},
    {FIELD(QpTerrain, pattern, KEYWORD), .fallback = QP_UNSET, .keywords = qp_pattern_keywords},
    {FIELD(QpTerrain, colour, COLOUR), .fallback = QP_UNSET},
    {NULL},
};
const QpRecordType qp_terrain_type = {"terrain", sizeof(QpTerrain), terrain_fields,
                                      .quota = &terrain_quota};

static const QpField card_fields[] = {
    {FIELD(QpNamed, id, ID), .required = true},
    {FIELD(QpNamed, name, TEXT)},
    {STAT(hp, 1, 1)},
    {STAT(mp, 0, 0)},
    {STAT(attack, 0, 0)},
    {STAT(speed, 0, 0)},
    {STAT(range, 0, 1)},
    {STAT(cost, 0, 0)},
    {FIELD(QpCard, emblem, KEYWORD), .fallback = QP_UNSET,
     .keywords = KEYWORDS("sword", "spear", "bow", "shield", "crown", "star")},
    {FIELD(QpCard, frame, KEYWORD), .fallback = QP_UNSET, .keywords = qp_frame_keywords},
    {NULL},
};
const QpRecordType qp_card_type = {"card", sizeof(QpCard), card_fields};

static const QpField board_heading_fields[] = {
    {FIELD(QpBoardHeading, grid, KEYWORD), .keywords = KEYWORDS("square", "hex")},
    {NULL},
};
const QpRecordType qp_board_heading_type = {"board", sizeof(QpBoardHeading), board_heading_fields,
                                            CHILDREN(&qp_legend_type, &qp_row_type)};

static const QpField legend_fields[] = {
    {FIELD(QpLegend, symbol, SYMBOL), .required = true},
    {FIELD(QpLegend, terrain, REFERENCE), .required = true, .refers_to = &qp_terrain_type},
    {NULL},
};
const QpRecordType qp_legend_type = {"legend", sizeof(QpLegend), legend_fields};

static const QpField row_fields[] = {{NULL}};
const QpRecordType qp_row_type = {"row", sizeof(QpRecord), row_fields, .quota = &row_quota,
                                  .content = QP_CONTENT_INLINE};

static const QpField side_fields[] = {
    {FIELD(QpNamed, id, ID), .required = true},
    {FIELD(QpNamed, name, TEXT)},
    {FIELD(QpSide, control, KEYWORD), .keywords = KEYWORDS("human", "computer")},
    {FIELD(QpSide, colour, COLOUR), .fallback = QP_UNSET},
    {NULL},
};
const QpRecordType qp_side_type = {"side", sizeof(QpSide), side_fields};

static const QpField unit_fields[] = {
    {FIELD(QpPlaced, at, CELL), .required = true},
    {FIELD(QpUnit, card, REFERENCE), .required = true, .refers_to = &qp_card_type},
    {FIELD(QpUnit, side, REFERENCE), .required = true, .refers_to = &qp_side_type},
    {NULL},
};
const QpRecordType qp_unit_type = {"unit", sizeof(QpUnit), unit_fields, .quota = &piece_quota};

static const QpField crate_fields[] = {
    {FIELD(QpPlaced, at, CELL), .required = true},
    {NULL},
};
const QpRecordType qp_crate_type = {"crate", sizeof(QpPlaced), crate_fields, .quota = &piece_quota};

static const QpField solution_fields[] = {
    {FIELD(QpSolution, seed, SEED)},
    {FIELD(QpSolution, against, KEYWORD), .fallback = QP_UNSET,
     .keywords = KEYWORDS("easy", "normal", "hard")},
    {NULL},
};
const QpRecordType qp_solution_type = {"solution", sizeof(QpSolution), solution_fields,
                                       .content = QP_CONTENT_LINES};
