#include "play/sound/event-sounds.h"

#include "render/piece-look.h"

QpSound qp_event_sound(const QpEvent *event, const QpState *state)
{
    switch (event->kind) {
    case QP_EVENT_MOVED:
    case QP_EVENT_SLID:
    case QP_EVENT_PUSHED:
        return state->pieces[event->piece].type->look->move_sound;
    case QP_EVENT_APPEARED:
    case QP_EVENT_PLACED:
        return QP_SOUND_STEP;
    case QP_EVENT_TERRAIN_CHANGED:
        return QP_SOUND_PUSH;
    case QP_EVENT_DAMAGED:
        return QP_SOUND_HIT;
    case QP_EVENT_FLIPPED:
        return QP_SOUND_FLIP;
    case QP_EVENT_CLEARED:
        return QP_SOUND_CLEAR;
    default:
        return QP_N_SOUNDS;
    }
}

QpSound qp_result_sound(const QpState *state, int side)
{
    if (state->status == QP_STATUS_PLAYING)
        return QP_N_SOUNDS;

    bool has_won = state->winner >= 0 ? qp_setup_allied(state->setup, state->winner, side)
                                      : state->status == QP_STATUS_WON;
    return has_won ? QP_SOUND_WIN : QP_SOUND_LOSS;
}
