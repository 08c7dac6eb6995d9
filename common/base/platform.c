#include "base/platform.h"

static const QpPlatform *installed;

void qp_platform_install(const QpPlatform *platform)
{
    installed = platform;
}

const QpPlatform *qp_platform(void)
{
    g_assert(installed != NULL);
    return installed;
}
