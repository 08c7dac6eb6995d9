/*
 * Decides which music the platform plays, and how loudly. Several windows may ask for music at
 * once. The one that began to ask last is heard.
 */
#pragma once

#include <glib.h>

/*
 * Asks for a track, as qp_theme_audio_of() returns it, at the volume that the user prefers. It
 * replaces the owner's earlier request, and NULL withdraws that. An owner must withdraw its request
 * before it is freed.
 */
void qp_music_request(gconstpointer owner, const char *track);

/* Does the same for a Listen button. The track is heard even if the user plays without music. */
void qp_music_audition(gconstpointer owner, const char *track);
