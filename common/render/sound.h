/* The sound effects that events and pieces can make. */
#pragma once

typedef enum {
    QP_SOUND_STEP,
    QP_SOUND_PUSH,
    QP_SOUND_HIT,
    QP_SOUND_FLIP,
    QP_SOUND_CLEAR,
    QP_SOUND_WIN,
    QP_SOUND_LOSS,
    QP_N_SOUNDS,
} QpSound;
