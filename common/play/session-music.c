#include "play/session-private.h"

#include "base/platform.h"
#include "model/theme.h"
#include "play/sound/music-player.h"

/* Returns the level whose music suits the page, or NULL. A game's own pages go by its list. */
static QpLevel *level_to_hear(const QpSession *self)
{
    if (qp_session_is_playing(self))
        return qp_level_copy(qp_controller_state(self->play->controller)->setup->level);
    return qp_session_has_game(self) ? qp_collection_as_list_level(self->campaign->collection)
                                     : NULL;
}

void qp_session_update_music(const QpSession *self)
{
    g_autoptr(QpLevel) level = qp_platform()->has_audio ? level_to_hear(self) : NULL;
    g_autofree char *track = level != NULL ? qp_theme_audio_of(level, "music") : NULL;

    qp_music_request(self, track);
}
