/* Synthesises one note of an instrument, by adding sine waves and filtered noise. */
#pragma once

#include <glib.h>

typedef enum {
    QP_INSTRUMENT_NONE,
    QP_INSTRUMENT_FLUTE,
    QP_INSTRUMENT_CLARINET,
    QP_INSTRUMENT_OBOE,
    QP_INSTRUMENT_HORN,
    QP_INSTRUMENT_STRINGS,
    QP_INSTRUMENT_HARP,
    QP_INSTRUMENT_HARPSICHORD,
    QP_INSTRUMENT_PIZZICATO,
    QP_INSTRUMENT_BASS,
    QP_INSTRUMENT_ELECTRIC_PIANO,
    QP_INSTRUMENT_VIBRAPHONE,
    QP_INSTRUMENT_MARIMBA,
    QP_INSTRUMENT_MUSIC_BOX,

    /* These have no pitch. */
    QP_INSTRUMENT_DRUM,
    QP_INSTRUMENT_SNARE,
    QP_INSTRUMENT_SHAKER,
} QpInstrument;

/*
 * Returns the floats of a note that is held for `seconds`, and then rings on, at QP_SOUND_RATE. It
 * starts and ends at 0. `pitch` is a MIDI note number, in which 60 is middle C.
 */
GArray *qp_instrument_play(QpInstrument instrument, int pitch, float seconds);
