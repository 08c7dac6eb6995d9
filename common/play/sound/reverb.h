/* The sound of a hall, from a feedback delay network. */
#pragma once

#include <glib.h>

/*
 * Adds reverberation to a loop of stereo frames, in place. The end of the loop echoes into its
 * start. `amount` is from 0 to 1.
 */
void qp_reverb_add_to_loop(float (*frames)[2], guint n_frames, float amount);
