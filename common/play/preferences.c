#include "play/preferences.h"

#include "base/settings.h"
#include "model/elements.h"

enum {
    NOT_CHOSEN = -1,
};

static const struct {
    const char *name; /* in the settings file */
    int max, fallback;
} definitions[QP_N_PREFERENCES] = {
    [QP_PREFERENCE_SPEED] = {"speed", 10, 1},
    [QP_PREFERENCE_VOLUME] = {"volume", 100, 60},
    [QP_PREFERENCE_MUTED] = {"muted", 1, 0},
    [QP_PREFERENCE_DIFFICULTY] = {"strength", QP_STRENGTH_HARD, QP_STRENGTH_NORMAL},
    [QP_PREFERENCE_FULLSCREEN] = {"fullscreen", 1, 0},
    [QP_PREFERENCE_MUSIC_VOLUME] = {"music-volume", 100, 50},
    [QP_PREFERENCE_GRAPHICS] = {"graphics", QP_QUALITY_HIGH, QP_QUALITY_AUTOMATIC},
    [QP_PREFERENCE_AMBIENT_MOTION] = {"ambient-motion", 1, 1},
};

typedef struct {
    QpPreferenceChanged changed;
    void *data;
} Listener;

static int values[QP_N_PREFERENCES];
static bool is_loaded;
static bool is_motion_reduced;
static GSList *listeners;

void qp_preferences_load(void)
{
    for (QpPreference preference = 0; preference < QP_N_PREFERENCES; preference++) {
        int value = qp_settings_get(QP_SETTINGS_PLAYER, definitions[preference].name, NOT_CHOSEN);
        values[preference] = value <= definitions[preference].max ? value : NOT_CHOSEN;
    }
    is_loaded = true;
}

int qp_preference_get(QpPreference preference)
{
    if (!is_loaded)
        qp_preferences_load();
    if (values[preference] != NOT_CHOSEN)
        return values[preference];

    bool is_motion =
        preference == QP_PREFERENCE_SPEED || preference == QP_PREFERENCE_AMBIENT_MOTION;
    return is_motion && is_motion_reduced ? 0 : definitions[preference].fallback;
}

void qp_preference_set(QpPreference preference, int value)
{
    value = CLAMP(value, 0, definitions[preference].max);
    if (value == qp_preference_get(preference))
        return;

    values[preference] = value;
    qp_settings_set(QP_SETTINGS_PLAYER,
                    (QpSetting[]){{definitions[preference].name, value}, {NULL}});
    for (const GSList *link = listeners; link != NULL; link = link->next) {
        const Listener *listener = link->data;
        listener->changed(listener->data, preference);
    }
}

void qp_preferences_apply_to_scene(QpScene *scene)
{
    scene->quality = (QpQuality)qp_preference_get(QP_PREFERENCE_GRAPHICS);
    scene->has_ambient_motion = qp_preference_get(QP_PREFERENCE_AMBIENT_MOTION) != 0;
}

void qp_preferences_set_reduced_motion(bool is_reduced)
{
    is_motion_reduced = is_reduced;
}

void qp_preferences_add_listener(QpPreferenceChanged changed, void *data)
{
    listeners = g_slist_append(listeners, g_memdup2(&(Listener){changed, data}, sizeof(Listener)));
}

void qp_preferences_remove_listener(void *data)
{
    for (GSList *link = listeners; link != NULL; link = link->next) {
        if (((Listener *)link->data)->data == data) {
            g_free(link->data);
            listeners = g_slist_delete_link(listeners, link);
            return;
        }
    }
}
