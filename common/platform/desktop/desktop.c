#include "platform/desktop/desktop.h"

#include "platform/desktop/text.h"
#include "platform/image-time-limit.h"
#include "platform/native.h"

#if QP_HAS_OPENAL
#include "platform/desktop/audio.h"
#endif

void qp_desktop_platform_install(void)
{
    static QpPlatform platform;

    platform = qp_native_platform;
    platform.draw_outlined_text = qp_pango_draw_outlined_text;
    platform.draw_wrapped_text = qp_pango_draw_wrapped_text;
#if QP_HAS_OPENAL
    /* OpenAL Soft would otherwise print an error for each sound system that is absent. */
    g_setenv("ALSOFT_LOGLEVEL", "0", FALSE);
    platform.has_audio = true;
    platform.open_audio = qp_audio_open;
    platform.play_sound = qp_audio_play;
    platform.play_sound_file = qp_audio_play_file;
    platform.play_music = qp_audio_play_music;
#endif
    qp_image_decoder_disable_total_limit();
    qp_platform_install(&platform);
}

void qp_desktop_platform_shut_down(void)
{
#if QP_HAS_OPENAL
    qp_audio_close();
#endif
}
