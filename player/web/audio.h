/* The audio functions of base/platform.h, which script/audio.ts carries out. */
#pragma once

#include "base/platform.h"

void qp_web_open_audio(void);
void qp_web_play_sound(const QpSoundClip *clip, const float direction[3], float gain);
void qp_web_play_sound_file(const char *path, const float direction[3], float gain);
void qp_web_play_music(const char *track, float gain);
