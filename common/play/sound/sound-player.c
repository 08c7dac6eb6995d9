#include "play/sound/sound-player.h"

#include "model/theme.h"
#include "play/sound/synth.h"

/* Without a gap, many equal sounds at once would add up to one loud crack. */
static const float cooldown_seconds = 0.045F;

/* The board fills a narrow angle, so left and right are exaggerated to be audible. */
static const float stereo_widening = 1.5F;

static const float audition_gain = 0.5F;

/* The attribute of <theme> that replaces each sound. */
static const char *const attributes[QP_N_SOUNDS] = {
    [QP_SOUND_STEP] = "step-sound", [QP_SOUND_PUSH] = "push-sound",   [QP_SOUND_HIT] = "hit-sound",
    [QP_SOUND_FLIP] = "flip-sound", [QP_SOUND_CLEAR] = "clear-sound", [QP_SOUND_WIN] = "win-sound",
    [QP_SOUND_LOSS] = "loss-sound",
};

void qp_sound_player_set_volume(QpSoundPlayer *self, int volume)
{
    self->gain = qp_platform()->has_audio ? qp_gain_of_volume(volume) : 0;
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

static void play(const QpLevel *level, QpSound sound, vec3s direction, float gain)
{
    g_autofree char *audio = qp_theme_audio_of(level, attributes[sound]);

    if (qp_audio_is_file(audio))
        qp_platform()->play_sound_file(audio, direction.raw, gain);
    else if (audio != NULL)
        qp_platform()->play_sound(qp_sound_clip(sound), direction.raw, gain);
}

void qp_sound_player_play(QpSoundPlayer *self, QpSound sound, const QpScene *scene, QpCell cell)
{
    if (sound == QP_N_SOUNDS || self->gain <= 0 || self->cooldowns[sound] > 0)
        return;

    self->cooldowns[sound] = cooldown_seconds;
    play(scene->level, sound, direction_of(scene, cell), self->gain);
}

void qp_sound_audition(const QpLevel *level, const char *attribute)
{
    qp_platform()->open_audio();
    for (QpSound sound = 0; sound < QP_N_SOUNDS; sound++) {
        if (g_str_equal(attributes[sound], attribute))
            play(level, sound, qp_vec3(0, 0, -1), audition_gain);
    }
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
