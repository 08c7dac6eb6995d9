#include "play/sound/sound-player.h"

#include "play/sound/synth.h"

/* Without a gap, many equal sounds at once would add up to one loud crack. */
static const float cooldown_seconds = 0.045F;

/* The board fills a narrow angle, so left and right are exaggerated to be audible. */
static const float stereo_widening = 1.5F;

/* The gain is the square of the volume, which is heard as an even scale. */
void qp_sound_player_set_volume(QpSoundPlayer *self, int volume)
{
    self->gain = qp_platform()->has_audio ? (float)(volume * volume) / (100 * 100) : 0;
    if (self->gain > 0)
        qp_platform()->open_audio();
}

static vec3s direction_of(const QpScene *scene, QpCell cell)
{
    QpProjection projection = qp_camera_projection(&scene->camera);
    vec3s place = qp_cell_is_set(cell) ? qp_layout_centre(qp_level_grid(scene->level).kind, cell)
                                       : scene->camera.target;
    vec3s offset = glms_vec3_sub(place, projection.eye);

    return qp_vec3(stereo_widening * glms_vec3_dot(offset, projection.right),
                   glms_vec3_dot(offset, projection.up),
                   -glms_vec3_dot(offset, projection.forward));
}

void qp_sound_player_play(QpSoundPlayer *self, QpSound sound, const QpScene *scene, QpCell cell)
{
    if (sound == QP_N_SOUNDS || self->gain <= 0 || self->cooldowns[sound] > 0)
        return;

    vec3s direction = direction_of(scene, cell);
    self->cooldowns[sound] = cooldown_seconds;
    qp_platform()->play_sound(qp_sound_clip(sound), direction.raw, self->gain);
}

bool qp_sound_player_needs_ticks(const QpSoundPlayer *self)
{
    for (QpSound sound = 0; sound < QP_N_SOUNDS; sound++) {
        if (self->cooldowns[sound] > 0)
            return true;
    }
    return false;
}

void qp_sound_player_tick(QpSoundPlayer *self, float seconds)
{
    for (QpSound sound = 0; sound < QP_N_SOUNDS; sound++)
        self->cooldowns[sound] = MAX(self->cooldowns[sound] - seconds, 0);
}
