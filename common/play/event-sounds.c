#include "play/event-sounds.h"

#include "play/sound/audio-device.h"

/* A line of flips would otherwise add up to one loud crack. */
static const gint64 least_gap = 45 * G_TIME_SPAN_MILLISECOND;

/* The board fills a narrow angle, which ears would hardly tell from straight ahead. */
static const float widening = 1.5F;

/* QP_N_SOUNDS for none. */
static QpSound sound_of(const QpEvent *event, const QpState *state)
{
    switch (event->kind) {
    case QP_EVENT_MOVED:
    case QP_EVENT_SLID:
    case QP_EVENT_PUSHED:
        return state->pieces[event->piece].type->fills_goals ? QP_SOUND_PUSH : QP_SOUND_STEP;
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

static void play(QpEventSounds *self, QpSound sound, vec3s direction)
{
    gint64 now = g_get_monotonic_time();

    if (sound == QP_N_SOUNDS || self->gain <= 0 || now - self->last_heard[sound] < least_gap)
        return;
    self->last_heard[sound] = now;
    qp_audio_device_play(sound, direction, self->gain);
}

void qp_event_sounds_play_event(QpEventSounds *self, const QpEvent *event, const QpState *state,
                                const QpScene *scene)
{
    QpProjection projection = qp_camera_projection(&scene->camera);
    vec3s place = qp_cell_is_set(event->at) ? qp_layout_centre(state->setup->grid.kind, event->at)
                                            : scene->camera.target;
    vec3s offset = glms_vec3_sub(place, projection.eye);

    play(self, sound_of(event, state),
         (vec3s){{widening * glms_vec3_dot(offset, projection.right),
                  glms_vec3_dot(offset, projection.up),
                  -glms_vec3_dot(offset, projection.forward)}});
}

void qp_event_sounds_play_result(QpEventSounds *self, const QpState *state, int side)
{
    bool has_won = state->winner >= 0 ? qp_setup_allied(state->setup, state->winner, side)
                                      : state->status == QP_STATUS_WON;

    if (state->status != QP_STATUS_PLAYING)
        play(self, has_won ? QP_SOUND_WIN : QP_SOUND_LOSS, (vec3s){{0, 0, -1}});
}
