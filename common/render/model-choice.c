#include "render/model-choice.h"

#include "render/model-file.h"

QpModel3d *qp_model_named(const char *name)
{
    return NULL;
}

QpModel3d *qp_model_for_card(const QpIndex *index, const QpCard *card)
{
    return qp_model_file_of(index, &card->named.record);
}

QpModel3d *qp_model_for_terrain(const QpIndex *index, const QpTerrain *terrain)
{
    return qp_model_file_of(index, &terrain->named.record);
}
