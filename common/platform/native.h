/* The platform of a native program that neither draws text nor plays sound, such as `qipan`. */
#pragma once

#include "base/platform.h"

/* Jobs run on GIO's threads, and are delivered by the default main context. */
extern const QpPlatform qp_native_platform;
