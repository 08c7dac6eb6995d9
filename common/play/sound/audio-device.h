/* The audio device. */
#pragma once

#include "base/platform.h"
#include "platform/desktop/background-images.h"
#include "platform/desktop/desktop.h"

#define qp_audio_device_is_built_in() qp_platform()->has_audio
#define qp_audio_device_prepare() (void)0
#define qp_audio_device_close qp_desktop_platform_shut_down
