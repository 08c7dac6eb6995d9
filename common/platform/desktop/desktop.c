#include "platform/desktop/desktop.h"

#include "platform/image-time-limit.h"
#include "platform/native.h"

void qp_desktop_platform_install(void)
{
    qp_image_decoder_disable_total_limit();
    qp_platform_install(&qp_native_platform);
}
