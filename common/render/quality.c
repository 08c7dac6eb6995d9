#include "render/quality.h"

/* A display that saves power shows 30 frames a second, so that rate does not count as slow. */
static const float slow_seconds = 0.04F;
static const float fast_seconds = 0.018F;

QpQualityChooser qp_quality_chooser(bool is_software)
{
    return (QpQualityChooser){is_software ? QP_QUALITY_LOW : QP_QUALITY_HIGH, QP_QUALITY_HIGH};
}

/* Frames are counted and not averaged, so that a single stall changes nothing. */
void qp_quality_chooser_count(QpQualityChooser *self, float seconds)
{
    self->n_slow += seconds > slow_seconds;
    self->n_fast += seconds < fast_seconds;
    if (++self->n_frames < QP_FRAMES_PER_VERDICT)
        return;

    if (2 * self->n_slow > self->n_frames && self->quality > QP_QUALITY_LOW)
        self->ceiling = --self->quality;
    else if (self->n_fast == self->n_frames && self->quality < self->ceiling)
        self->quality++;
    self->n_frames = self->n_slow = self->n_fast = 0;
}
