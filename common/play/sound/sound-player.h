/* Plays sound effects through the platform, as a listener at the camera would hear them. */
#pragma once

#include "render/scene.h"
#include "render/sound.h"

/* A zeroed player is silent. */
typedef struct {
    float gain;
    float cooldowns[QP_N_SOUNDS]; /* the seconds until each sound may be played again */
} QpSoundPlayer;

/* Returns the gain for a volume, which is a percentage. Its square is heard as an even scale. */
static inline float qp_gain_of_volume(int volume)
{
    return (float)(volume * volume) / (100 * 100);
}

/* `volume` is a percentage. Any volume above 0 opens the audio device. */
void qp_sound_player_set_volume(QpSoundPlayer *self, int volume);

/*
 * Plays a sound, or what the level's theme has in its place, from a cell of the scene, or from
 * straight ahead for QP_NO_CELL. Does nothing for QP_N_SOUNDS, or if the same sound has only just
 * been played.
 */
void qp_sound_player_play(QpSoundPlayer *self, QpSound sound, const QpScene *scene, QpCell cell);

/* Plays what a level has for an attribute such as "hit-sound", for a Listen button. */
void qp_sound_audition(const QpLevel *level, const char *attribute);

bool qp_sound_player_needs_ticks(const QpSoundPlayer *self);
void qp_sound_player_tick(QpSoundPlayer *self, float seconds);
