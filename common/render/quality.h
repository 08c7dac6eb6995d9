/* How well a scene is drawn, and the choice of that from measured frame times. */
#pragma once

#include <stdbool.h>

typedef enum {
    QP_QUALITY_AUTOMATIC,
    QP_QUALITY_LOW, /* Scenery is redrawn only when it changes, and figures have round shadows. */
    QP_QUALITY_MEDIUM, /* Every frame is multisampled, and figures cast true shadows. */
    QP_QUALITY_HIGH,   /* Shadows are finer and softer, and there is more weather. */
} QpQuality;

enum {
    QP_FRAMES_PER_VERDICT = 15,
};

typedef struct {
    QpQuality quality; /* the present choice, which is never automatic */
    QpQuality ceiling; /* All higher qualities have proved too slow. */
    int n_frames, n_slow, n_fast;
} QpQualityChooser;

/* Starts low where the processor does the drawing, and otherwise high. */
QpQualityChooser qp_quality_chooser(bool is_software);

/*
 * Counts a frame that was wanted at once, and that took so many seconds to follow the one before
 * it. This may change the quality.
 */
void qp_quality_chooser_count(QpQualityChooser *self, float seconds);
