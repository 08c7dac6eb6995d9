/* What the user has chosen for all their play. It is shared by all sessions, and kept between runs.
 */
#pragma once

#include "render/scene.h"

typedef enum {
    QP_PREFERENCE_SPEED,          /* a multiple of normal, or 0 for no animation */
    QP_PREFERENCE_VOLUME,         /* a percentage */
    QP_PREFERENCE_MUTED,          /* 0 or 1 */
    QP_PREFERENCE_DIFFICULTY,     /* a QpStrength */
    QP_PREFERENCE_FULLSCREEN,     /* 0 or 1 */
    QP_PREFERENCE_MUSIC_VOLUME,   /* a percentage */
    QP_PREFERENCE_GRAPHICS,       /* a QpQuality */
    QP_PREFERENCE_AMBIENT_MOTION, /* 0 or 1: whether water, weather and idle figures move */
    QP_N_PREFERENCES,
} QpPreference;

/* Reads the stored preferences afresh. The first use of one does this too. */
void qp_preferences_load(void);

int qp_preference_get(QpPreference preference);
void qp_preference_set(QpPreference preference, int value);

/* Sets a scene's quality and whether it has ambient motion. */
void qp_preferences_apply_to_scene(QpScene *scene);

/* Makes no animation the default. A front end passes on the system's setting before any session. */
void qp_preferences_set_reduced_motion(bool is_reduced);

typedef void (*QpPreferenceChanged)(void *data, QpPreference preference);

void qp_preferences_add_listener(QpPreferenceChanged changed, void *data);
void qp_preferences_remove_listener(void *data);
