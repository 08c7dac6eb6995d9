#include "play/sound/music-player.h"

#include "base/platform.h"
#include "play/preferences.h"
#include "play/sound/sound-player.h"

enum {
    AUDITION_VOLUME = 70,
};

typedef struct {
    gconstpointer owner;
    const char *track; /* interned */
    bool is_audition;
} Request;

static GSList *requests; /* the latest first */

static int volume_of(const Request *request)
{
    if (request->is_audition)
        return AUDITION_VOLUME;
    return qp_preference_get(QP_PREFERENCE_MUTED) ? 0
                                                  : qp_preference_get(QP_PREFERENCE_MUSIC_VOLUME);
}

static void tell_platform(void)
{
    const Request *heard = requests != NULL ? requests->data : NULL;

    if (heard == NULL || volume_of(heard) == 0) {
        qp_platform()->play_music(NULL, 0);
        return;
    }
    qp_platform()->open_audio();
    qp_platform()->play_music(heard->track, qp_gain_of_volume(volume_of(heard)));
}

static void on_preference_changed(void *data, QpPreference preference)
{
    if (preference == QP_PREFERENCE_MUTED || preference == QP_PREFERENCE_MUSIC_VOLUME)
        tell_platform();
}

static Request *find_request(gconstpointer owner)
{
    for (const GSList *link = requests; link != NULL; link = link->next) {
        if (((const Request *)link->data)->owner == owner)
            return link->data;
    }
    return NULL;
}

static void set_request(Request wanted)
{
    Request *old = find_request(wanted.owner);
    if (!qp_platform()->has_audio || (old != NULL ? old->track : NULL) == wanted.track)
        return;

    if (old == NULL) {
        requests = g_slist_prepend(requests, g_memdup2(&wanted, sizeof wanted));
    } else if (wanted.track != NULL) {
        *old = wanted;
    } else {
        requests = g_slist_remove(requests, old);
        g_free(old);
    }
    qp_preferences_remove_listener((void *)&requests);
    if (requests != NULL)
        qp_preferences_add_listener(on_preference_changed, (void *)&requests);
    tell_platform();
}

void qp_music_request(gconstpointer owner, const char *track)
{
    set_request((Request){owner, g_intern_string(track)});
}

void qp_music_audition(gconstpointer owner, const char *track)
{
    set_request((Request){owner, g_intern_string(track), .is_audition = true});
}
