#include "render/rim.h"

static const QpMaterial wood = {0x9a6f47, QP_SURFACE_SMOOTH};

/*
 * The rim's cross-section, from the cells outward and down. It overlaps the ground's jagged edge.
 */
static const struct {
    float outward, height;
} profile[] = {
    {-0.025F, 0}, {-0.005F, 0.035F}, {0.085F, 0.035F}, {0.12F, 0}, {0.12F, -QP_BOARD_THICKNESS},
};

/* One end of a length of rim: its corner, and the mitre that it shares with the next length. */
typedef struct {
    vec3s corner, mitre;
    bool is_outer; /* The rim has a convex corner there. */
} End;

static bool has_cell(const QpBoard *board, QpCell cell)
{
    return qp_board_get(board, cell) != QP_NO_TERRAIN;
}

/* Returns the direction that the rim faces beyond one end of a side. `turn` is 1 or -1. */
static int next_facing(const QpBoard *board, QpCell cell, int direction, int turn)
{
    QpGridKind kind = qp_board_grid(board).kind;
    int count = qp_grid_directions(kind);
    int onward = (direction + turn + count) % count;
    int inward = (direction - turn + count) % count;
    QpCell beside = qp_grid_step(kind, cell, onward);

    if (!has_cell(board, beside))
        return onward;
    if (kind == QP_GRID_SQUARE && !has_cell(board, qp_grid_step(kind, beside, direction)))
        return direction;
    return inward;
}

static End find_end(const QpBoard *board, QpCell cell, int direction, int turn)
{
    QpGridKind kind = qp_board_grid(board).kind;
    vec3s facing = qp_layout_direction_vector(kind, direction);
    int onward = next_facing(board, cell, direction, turn);
    int count = qp_grid_directions(kind);
    vec3s next = qp_layout_direction_vector(kind, onward);

    return (End){
        glms_vec3_add(qp_layout_centre(kind, cell), qp_layout_corner(kind, direction + (turn > 0))),
        glms_vec3_divs(glms_vec3_add(facing, next), 1 + glms_vec3_dot(facing, next)),
        onward == (direction + turn + count) % count,
    };
}

static vec3s point_at(End end, float outward, float height)
{
    end.corner.y = height;
    return qp_vec3_along(end.corner, end.mitre, outward);
}

static void add_length(QpModelSink sink, End start, End end)
{
    for (gsize i = 1; i < G_N_ELEMENTS(profile); i++) {
        vec3s strip[] = {
            point_at(start, profile[i].outward, profile[i].height),
            point_at(start, profile[i - 1].outward, profile[i - 1].height),
            point_at(end, profile[i - 1].outward, profile[i - 1].height),
            point_at(end, profile[i].outward, profile[i].height),
        };
        qp_mesh_add_polygon(sink.solids, strip, NULL, 4, wood);
    }
}

static void add_shadow(QpModelSink sink, End start, End end, float shadow_width)
{
    /* A steep gradient followed by a gentle one approximates a blur. */
    const float reach[] = {0, shadow_width * 0.55F, shadow_width};
    const float darkness[] = {0.55F, 0.13F, 0};
    for (int i = 1; i < 3; i++) {
        QpVertex shadow[] = {
            qp_shadow_vertex(point_at(start, reach[i], -QP_BOARD_THICKNESS), darkness[i]),
            qp_shadow_vertex(point_at(start, reach[i - 1], -QP_BOARD_THICKNESS), darkness[i - 1]),
            qp_shadow_vertex(point_at(end, reach[i - 1], -QP_BOARD_THICKNESS), darkness[i - 1]),
            qp_shadow_vertex(point_at(end, reach[i], -QP_BOARD_THICKNESS), darkness[i]),
        };
        qp_mesh_add_quad(sink.shadows, shadow);
    }
}

/*
 * Adds the shadow of a length of rim. At a convex corner it is rounded, since a mitre would make a
 * spike.
 */
static void cast_shadow(QpModelSink sink, End start, End end, vec3s facing, float width)
{
    if (start.is_outer) {
        End halfway = {start.corner, glms_vec3_normalize(start.mitre)};
        start.mitre = facing;
        add_shadow(sink, halfway, start, width);
    }
    if (end.is_outer) {
        End halfway = {end.corner, glms_vec3_normalize(end.mitre)};
        end.mitre = facing;
        add_shadow(sink, end, halfway, width);
    }
    add_shadow(sink, start, end, width);
}

void qp_rim_add(QpModelSink sink, const QpBoard *board, QpCell cell)
{
    QpGridKind kind = qp_board_grid(board).kind;
    /* Wider shadows would overlap in the notches between hexes. */
    float shadow_width = kind == QP_GRID_HEX ? 0.46F : 0.62F;

    for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
        if (has_cell(board, qp_grid_step(kind, cell, direction)))
            continue;
        End start = find_end(board, cell, direction, -1);
        End end = find_end(board, cell, direction, 1);
        add_length(sink, start, end);
        cast_shadow(sink, start, end, qp_layout_direction_vector(kind, direction), shadow_width);
    }
}
