#include "render/celebration.h"

#include "render/noise.h"
#include "render/relief.h"

enum {
    N_BURSTS = 7,
};

static const float burst_seconds = 1.5F;

static bool is_winner(const QpState *state, const QpPiece *piece)
{
    return qp_cell_is_set(piece->at) &&
           (piece->type->is_avatar ||
            (piece->side >= 0 && qp_setup_allied(state->setup, piece->side, state->winner)));
}

QpCell qp_celebration_centre(const QpState *state)
{
    const QpPiece *end = state->pieces + state->n_pieces;
    vec2s sum = GLMS_VEC2_ZERO_INIT;
    int count = 0;

    for (const QpPiece *piece = state->pieces; piece < end; piece++) {
        if (is_winner(state, piece)) {
            sum = glms_vec2_add(sum, (vec2s){{(float)piece->at.x, (float)piece->at.y}});
            count++;
        }
    }

    vec2s middle = glms_vec2_divs(sum, (float)MAX(count, 1));
    QpCell nearest = QP_NO_CELL;
    float least = G_MAXFLOAT;
    for (const QpPiece *piece = state->pieces; piece < end; piece++) {
        float distance = hypotf((float)piece->at.x - middle.x, (float)piece->at.y - middle.y);
        if (is_winner(state, piece) && distance < least) {
            least = distance;
            nearest = piece->at;
        }
    }
    return nearest;
}

/* The bursts go off one after another, scattered around the point that the camera looks at. */
static void add_confetti(QpScene *scene, float seconds)
{
    float spread = scene->camera.distance / 4;

    for (int i = 0; i < N_BURSTS; i++) {
        float start = (QP_CELEBRATION_SECONDS - burst_seconds) * (float)i / (N_BURSTS - 1);
        vec3s offset =
            qp_vec3(spread * (2 * qp_noise(i, 0, 9) - 1), scene->camera.highest_ground + 0.6F,
                    spread * (qp_noise(i, 1, 9) - 0.5F));
        QpBurst burst = {QP_BURST_CONFETTI, glms_vec3_add(scene->camera.target, offset),
                         .progress = (seconds - start) / burst_seconds};
        if (burst.progress > 0 && burst.progress < 1)
            g_array_append_val(scene->bursts, burst);
    }
}

void qp_celebration_show(QpScene *scene, const QpState *state, float seconds)
{
    qp_scene_clear_transients(scene);
    for (int piece = 0; piece < state->n_pieces; piece++) {
        QpFigure *figure = &g_array_index(scene->figures, QpFigure, piece);
        if (is_winner(state, &state->pieces[piece])) {
            figure->motion = QP_MOTION_CHEER;
            figure->motion_progress = MIN(seconds, QP_CELEBRATION_SECONDS) + 0.25F;
            figure->piece_info.spent = false;
            figure->facing_angle = GLM_PI_2f - scene->camera.yaw;
            figure->turned = 1;
        }
    }
    add_confetti(scene, seconds);
}
