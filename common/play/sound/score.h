/*
 * The notation in which the shipped music is written, and the notes that it stands for.
 *
 * Time is counted in eighth notes. A line is a list of words with spaces between them. A word lasts
 * one eighth, or as many as follow a colon: "G5:3". The word "r" is a rest, and "|" ends a bar.
 */
#pragma once

#include "play/sound/instruments.h"

#include <stdbool.h>

enum {
    QP_MAX_PARTS = 6,
    QP_N_PASSAGES = 4,
};

typedef struct {
    /* One chord for each bar: a root such as "F#" or "Bb", and "m", "7", "m7", "maj7" or "m7b5". */
    const char *chords;
    const char *melody; /* notes such as "F#5"; middle C is "C4" */
} QpStrain;

/* An accompanying instrument, which plays the same pattern on each bar's chord. */
typedef struct {
    QpInstrument instrument;

    /* One bar of the chord's degrees 1, 3, 5, 8, 10 and 12; "c" is the whole chord. */
    const char *pattern;
    int lowest; /* Roots, and the notes of whole chords, are in the octave from this pitch up. */
    float gain;
    float pan;           /* from -1 for left to 1 for right */
    const char *entries; /* a character for each passage: "x" where it plays */
} QpPart;

/* One playing of a strain. */
typedef struct {
    const QpStrain *strain;
    QpInstrument lead;
    int transposition;    /* of the melody, in semitones */
    QpInstrument doubler; /* It plays the melody too, more softly and an octave lower. */
} QpPassage;

typedef struct {
    int eighths_per_minute, eighths_per_beat, eighths_per_bar;
    float swing; /* how late each second eighth is, as a fraction of one */
    float reverb;
    QpPassage passages[QP_N_PASSAGES];
    QpPart parts[QP_MAX_PARTS];
} QpScore;

typedef struct {
    QpInstrument instrument;
    int pitch;         /* a MIDI note number */
    int start, length; /* in eighths */
    float gain, pan;
    bool is_melody;
} QpNote;

/*
 * Returns every QpNote of a score, and its length in eighths. A fault in the notation is a
 * programming error.
 */
GArray *qp_score_notes(const QpScore *score, int *length);
