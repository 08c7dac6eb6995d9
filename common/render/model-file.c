#include "render/model-file.h"

QpModel3d *qp_model_file_of(const QpIndex *index, const QpRecord *record)
{
    return NULL;
}

QpImage qp_model_texture_image(const QpModel3d *model, int texture)
{
    return 0;
}
