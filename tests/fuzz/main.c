/* libFuzzer's entry point. QP_FUZZ_TARGET names the target. */
#include "fuzz/targets.h"

#include "platform/native.h"

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
    const FuzzTarget *target = fuzz_targets;
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);

    while (target->name != NULL && g_strcmp0(target->name, g_getenv("QP_FUZZ_TARGET")) != 0)
        target++;
    if (target->name == NULL)
        g_error("QP_FUZZ_TARGET names no target");
    qp_platform_install(&qp_native_platform);
    target->run(bytes);
    return 0;
}
