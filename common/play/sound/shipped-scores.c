/*
 * Each piece has 32 bars in four passages. An opening strain ends away from the key's home chord,
 * and a closing strain begins like it but ends at home. A contrasting middle strain follows, and
 * then the closing one again, with more instruments.
 */
#include "play/sound/shipped-scores.h"

#define ON(instrument) QP_INSTRUMENT_##instrument

/* MIDI note numbers. */
enum {
    E2 = 40,
    F2 = 41,
    C3 = 48,
    E3 = 52,
    G3 = 55,
};

/* clang-format off */

/* Meadow: a walking tune in G major. */
#define MEADOW_START "B4:2 D5 G5:3 F#5 G5 | A5:3 F#5 D5:4 | E5:2 G5 B5:3 A5 G5 | E5:6 r:2 | " \
                     "B4:2 D5 G5:3 A5 B5 | C6:3 B5 A5:2 E5:2 | "
static const QpStrain meadow_opening = {
    "G D Em C G Am C D", MEADOW_START "G5:2 E5:2 C5:2 E5:2 | D5:6 r:2"};
static const QpStrain meadow_closing = {
    "G D Em C G Am D7 G", MEADOW_START "F#5:2 A5:2 D5:2 F#5:2 | G5:6 r:2"};
static const QpStrain meadow_middle = {
    "C D Bm Em Am Em C D",
    "E5:3 F#5 G5:2 E5:2 | F#5:3 G5 A5:4 | B5:2 A5 F#5 D5:2 F#5:2 | G5:3 F#5 E5:4 | "
    "C5:3 D5 E5:2 A5:2 | G5:3 F#5 E5:2 B4:2 | C5:2 E5:2 G5:2 E5:2 | A5:4 F#5:2 r:2"};

/* Lanterns: a lullaby in D minor, in 6/8. */
#define LANTERNS_START "A4:2 D5 F5:2 E5 | E5:2 C5 G4:3 | D5:2 F5 Bb5:2 A5 | A5:3 F5:2 r | " \
                       "G5:2 A5 Bb5 A5 G5 | "
static const QpStrain lanterns_opening = {
    "Dm C Bb F Gm Dm Bb Am", LANTERNS_START "F5:2 E5 D5:2 A4 | Bb4:2 D5 F5:2 D5 | E5:5 r"};
static const QpStrain lanterns_closing = {
    "Dm C Bb F Gm Dm Am Dm", LANTERNS_START "F5:2 G5 A5:2 F5 | E5:2 D5 C5:2 E5 | D5:5 r"};
static const QpStrain lanterns_middle = {
    "F C Gm Dm Bb F Gm A",
    "C6:3 A5 G5 F5 | G5:2 E5 C5:3 | Bb5:3 G5 F5 G5 | A5:2 F5 D5:3 | "
    "F5:2 G5 Bb5:2 D6 | C6:2 Bb5 A5:2 F5 | G5:2 F5 D5:2 G5 | E5:3 C#5:2 r"};

/* Snowfall: a slow waltz in B minor. */
#define SNOWFALL_START "F#5:4 B5:2 | B5:3 A5 G5:2 | F#5:2 D5:2 A5:2 | E5:6 | G5:4 B5:2 | "
static const QpStrain snowfall_opening = {
    "Bm G D A Em Bm G F#", SNOWFALL_START "D6:3 C#6 B5:2 | B5:2 G5:2 D5:2 | C#5:2 F#5:4"};
static const QpStrain snowfall_closing = {
    "Bm G D A Em G F# Bm", SNOWFALL_START "D6:3 B5 G5:2 | F#5:2 C#6:2 A#5:2 | B5:6"};
static const QpStrain snowfall_middle = {
    "G A F#m Bm Em A D F#",
    "D5:2 G5 A5 B5:2 | C#6:4 A5:2 | C#5:2 F#5 G#5 A5:2 | B5:4 F#5:2 | "
    "E5:2 G5 B5 E6:2 | C#6:3 B5 A5:2 | A5:2 F#5 E5 D5:2 | C#5:4 r:2"};

/* March: in C minor, over a running bass. */
#define MARCH_START "C4:3 C4 G4:4 | Eb4 F4 G4 Bb4 G4:4 | Ab4:3 G4 Eb4:2 C4:2 | D4:3 Eb4 F4:4 | " \
                    "C4:3 C4 G4:2 C5:2 | C5:3 Bb4 Ab4:2 F4:2 | "
static const QpStrain march_opening = {
    "Cm Cm Ab Bb Cm Fm Ab G", MARCH_START "Eb4:2 Ab4:2 C5:3 Ab4 | G4:6 r:2"};
static const QpStrain march_closing = {
    "Cm Cm Ab Bb Cm Fm G Cm", MARCH_START "D5:2 B4:2 G4:3 B4 | C5:6 r:2"};
static const QpStrain march_middle = {
    "Ab Eb Fm Cm Ab Bb G G7",
    "Eb5:4 C5:2 Ab4:2 | Bb4:3 Ab4 G4:4 | Ab4:2 C5:2 F5:3 Eb5 | Eb5:2 D5 C5 G4:4 | "
    "Ab4:3 Bb4 C5:2 Eb5:2 | D5:3 Eb5 F5:2 D5:2 | D5:4 B4:4 | G4:2 F4:2 D4:2 r:2"};

/* After Hours: a slow swing in A minor, round the circle of fifths. */
#define AFTER_HOURS_START "r E5 G5 A5 E5:2 C5 D5 | F5:3 D5 A4:2 r:2 | r D5 F5 G5 D5:2 B4 C5 | " \
                          "E5:3 B4 G4:2 r:2 | r A4 C5 E5 A5:2 G5 E5 | "
static const QpStrain after_hours_opening = {
    "Am7 Dm7 G7 Cmaj7 Fmaj7 Bm7b5 E7 E7",
    AFTER_HOURS_START "F5:2 D5 B4 D5:2 F5:2 | E5:2 D5 B4 G#4:2 B4 D5 | E5:4 r:4"};
static const QpStrain after_hours_closing = {
    "Am7 Dm7 G7 Cmaj7 Fmaj7 E7 Am7 Am7",
    AFTER_HOURS_START "G#5:2 E5 D5 B4:2 D5 B4 | C5 B4 A4:4 r:2 | r:4 E4 G4 A4 r"};
static const QpStrain after_hours_middle = {
    "Dm7 Am7 Dm7 Cmaj7 Fmaj7 Fmaj7 Bm7b5 E7",
    "A5:3 F5 D5 F5 A5 C6 | A5:2 G5 E5:3 r:2 | F5:3 D5 A4 D5 F5 A5 | G5:2 E5 B4:3 r:2 | "
    "C5:2 E5 F5 A5:2 C6:2 | A5 G5 F5 E5 C5:2 r:2 | B4:2 D5 F5 A5:2 F5 D5 | E5:2 G#5:2 B5:2 r:2"};

/* Hive: a brisk, bouncing tune in F major. */
#define HIVE_START "F5 r A5 C6 A5 r F5 G5 | A5 G5 F5 G5 C5:2 r:2 | D5 r F5 Bb5 F5 r D5 F5 | " \
                   "G5 F5 E5 D5 C5:2 r:2 | F5 r A5 C6 A5 r F5 G5 | A5 Bb5 A5 F5 D5:2 r:2 | "
static const QpStrain hive_opening = {
    "F F Bb C F Dm Gm C", HIVE_START "G5 A5 Bb5 G5 D5:2 G5 F5 | E5:2 G5:2 C6:2 r:2"};
static const QpStrain hive_closing = {
    "F F Bb C F Dm C7 F", HIVE_START "G5 A5 Bb5 G5 E5:2 C5 E5 | F5:2 A5:2 F5:2 r:2"};
static const QpStrain hive_middle = {
    "Bb C Am Dm Bb F G7 C7",
    "D6:3 C6 Bb5:2 F5:2 | G5:3 A5 G5:2 E5:2 | C6:3 Bb5 A5:2 E5:2 | F5:3 G5 F5:2 D5:2 | "
    "D5 F5 Bb5 F5 D6:2 Bb5:2 | C6 A5 F5 A5 C6:2 A5:2 | B5:2 G5 A5 B5:2 D6:2 | "
    "C6:2 r Bb5 G5 E5 C5 E5"};

/* Pavane: a stately dance in G minor. */
#define PAVANE_START "G5:4 D5:2 G5:2 | A5:3 G5 F5:2 C5:2 | D5:2 F5:2 Bb5:3 A5 | " \
                     "A5:2 G5 A5 F#5:4 | G5:4 Bb5:2 G5:2 | "
static const QpStrain pavane_opening = {
    "Gm F Bb D Gm Cm Gm D", PAVANE_START "Eb5:3 F5 G5:2 C6:2 | Bb5:2 A5 G5 D5:2 G5:2 | F#5:6 r:2"};
static const QpStrain pavane_closing = {
    "Gm F Bb D Eb Cm D Gm", PAVANE_START "C6:3 Bb5 G5:2 Eb5:2 | D5:2 G5 A5 F#5:3 F#5 | G5:6 r:2"};
static const QpStrain pavane_middle = {
    "Bb F Eb Bb Cm Gm Eb D",
    "F5:2 Bb5 C6 D6:2 Bb5:2 | C6:2 A5 G5 F5:4 | Eb5:2 G5 A5 Bb5:2 G5:2 | F5:2 D5 C5 Bb4:4 | "
    "C5 D5 Eb5 F5 G5:2 Eb5:2 | D5 C5 Bb4 C5 D5:2 G5:2 | G5:2 F5 Eb5 Bb5:2 G5:2 | A5:4 D5:2 r:2"};

static const QpScore scores[QP_N_MUSIC] = {
    [QP_MUSIC_MEADOW] = {200, 2, 8, .reverb = 0.3F,
        {{&meadow_opening, ON(HARP)}, {&meadow_closing, ON(FLUTE)},
         {&meadow_middle, ON(CLARINET), -12}, {&meadow_closing, ON(FLUTE), 0, ON(CLARINET)}},
        {{ON(HARP),      "1 5 8 5 10 8 5 8",   C3, 0.2F,  -0.45F, "xx-x"},
         {ON(PIZZICATO), "r:2 c:2 r:2 c r",    E3, 0.15F, -0.3F,  "--x-"},
         {ON(STRINGS),   "c:8",                G3, 0.08F, 0.35F,  "-xxx"},
         {ON(BASS),      "1:3 1 5:4",          E2, 0.3F,  0,      "xxxx"},
         {ON(SHAKER),    "r:2 1 1 r:2 1 r",    0,  0.07F, 0.5F,   "--xx"}}},
    [QP_MUSIC_LANTERNS] = {160, 3, 6, .reverb = 0.45F,
        {{&lanterns_opening, ON(FLUTE)}, {&lanterns_closing, ON(FLUTE)},
         {&lanterns_middle, ON(MUSIC_BOX), 0, ON(CLARINET)},
         {&lanterns_closing, ON(FLUTE), 0, ON(HORN)}},
        {{ON(HARP),    "1 5 8 10 8 5", C3, 0.25F, -0.45F, "xxxx"},
         {ON(STRINGS), "c:6",          G3, 0.09F, 0.35F,  "-xxx"},
         {ON(BASS),    "1:6",          F2, 0.3F,  0,      "xxxx"},
         {ON(DRUM),    "1:3 r:2 1",    0,  0.17F, 0.15F,  "--xx"}}},
    [QP_MUSIC_SNOWFALL] = {156, 2, 6, .reverb = 0.55F,
        {{&snowfall_opening, ON(MUSIC_BOX)}, {&snowfall_closing, ON(MUSIC_BOX)},
         {&snowfall_middle, ON(FLUTE), -12}, {&snowfall_closing, ON(MUSIC_BOX), 0, ON(FLUTE)}},
        {{ON(HARP),    "1:2 5:2 10:2",  E3, 0.24F, -0.4F, "xx--"},
         {ON(HARP),    "1 5 8 10 12 8", C3, 0.2F,  -0.4F, "--xx"},
         {ON(STRINGS), "c:6",           G3, 0.08F, 0.35F, "-xxx"},
         {ON(STRINGS), "1:6",           E2, 0.15F, 0,     "xxxx"}}},
    [QP_MUSIC_MARCH] = {224, 2, 8, .reverb = 0.35F,
        {{&march_opening, ON(HORN)}, {&march_closing, ON(HORN)},
         {&march_middle, ON(OBOE), 0, ON(HORN)}, {&march_closing, ON(FLUTE), 12, ON(HORN)}},
        {{ON(PIZZICATO), "1 1 5 1 3 1 5 1",    C3, 0.32F, -0.4F, "xx-x"},
         {ON(HARP),      "1 5 8 10 12 10 8 5", C3, 0.18F, -0.4F, "--x-"},
         {ON(STRINGS),   "c:8",                E3, 0.1F,  0.35F, "-xxx"},
         {ON(BASS),      "1:3 1 1:4",          E2, 0.3F,  0,     "xxxx"},
         {ON(DRUM),      "1:3 1 1:4",          0,  0.28F, 0,     "xx-x"},
         {ON(SNARE),     "r:2 1 r:2 1 1 1",    0,  0.16F, 0.3F,  "-x-x"}}},
    [QP_MUSIC_AFTER_HOURS] = {196, 2, 8, .swing = 0.3F, .reverb = 0.25F,
        {{&after_hours_opening, ON(VIBRAPHONE)}, {&after_hours_closing, ON(VIBRAPHONE)},
         {&after_hours_middle, ON(CLARINET), -12},
         {&after_hours_closing, ON(VIBRAPHONE), 0, ON(CLARINET)}},
        {{ON(BASS),           "1:4 5:3 5",         E2, 0.42F, 0,     "x---"},
         {ON(BASS),           "1:2 3:2 5:2 3:2",   E2, 0.42F, 0,     "-xxx"},
         {ON(ELECTRIC_PIANO), "c:2 r c:3 r:2",     E3, 0.15F, -0.4F, "xxxx"},
         {ON(SHAKER),         "1:2 1 1 1:2 1 1",   0,  0.08F, 0.45F, "xxxx"},
         {ON(SNARE),          "r:2 1 r:3 1 r",     0,  0.07F, 0.2F,  "-xxx"}}},
    [QP_MUSIC_HIVE] = {236, 2, 8, .swing = 0.12F, .reverb = 0.2F,
        {{&hive_opening, ON(MARIMBA)}, {&hive_closing, ON(MARIMBA)},
         {&hive_middle, ON(CLARINET), -12}, {&hive_closing, ON(MUSIC_BOX), 0, ON(MARIMBA)}},
        {{ON(BASS),      "1:2 r:2 5:2 r 1",    E2, 0.38F, 0,     "xxxx"},
         {ON(PIZZICATO), "r:2 c r:2 c c r",    G3, 0.17F, -0.4F, "xx-x"},
         {ON(MARIMBA),   "1 5 8 5 10 5 8 5",   C3, 0.15F, -0.4F, "--x-"},
         {ON(SHAKER),    "1 1 1 1 1 1 1 1",    0,  0.06F, 0.5F,  "-xxx"},
         {ON(DRUM),      "1:4 1:4",            0,  0.18F, 0,     "-x-x"}}},
    [QP_MUSIC_PAVANE] = {200, 2, 8, .reverb = 0.4F,
        {{&pavane_opening, ON(HARPSICHORD)}, {&pavane_closing, ON(OBOE)},
         {&pavane_middle, ON(FLUTE)}, {&pavane_closing, ON(OBOE), 0, ON(HORN)}},
        {{ON(HARPSICHORD), "c:4 c:2 c:2",       G3, 0.13F, -0.45F, "xx--"},
         {ON(HARPSICHORD), "1 5 8 10 8 5 8 5",  C3, 0.22F, -0.45F, "--xx"},
         {ON(STRINGS),     "c:8",               G3, 0.08F, 0.35F,  "-xxx"},
         {ON(BASS),        "1:4 5:2 1:2",       E2, 0.28F, 0,      "xxxx"},
         {ON(DRUM),        "1:4 1:2 1:2",       0,  0.16F, 0.15F,  "-x-x"}}},
};
/* clang-format on */

const QpScore *qp_shipped_score(QpMusic music)
{
    return &scores[music];
}
