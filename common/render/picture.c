#include "render/picture.h"

float qp_picture_aspect(const QpPicture *self)
{
    if (self->kind == QP_PICTURE_CARD)
        return (QP_CARD_ASPECT + 2 * QP_CARD_MARGIN) / (1 + 2 * QP_CARD_MARGIN);
    if (self->kind == QP_PICTURE_TEXT)
        return 7;
    return self->kind == QP_PICTURE_NUMBER ? 3 : 1;
}
