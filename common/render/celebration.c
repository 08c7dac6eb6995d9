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

QpBox qp_celebration_cells(const QpState *state)
{
    QpBox box = QP_EMPTY_BOX;

    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (is_winner(state, &state->pieces[piece]))
            box = qp_box_include(box, state->pieces[piece].at);
    }
    return box;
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
