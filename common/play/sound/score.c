#include "play/sound/score.h"

#include <string.h>

enum {
    OCTAVE = 12,
};

static const float melody_gain = 0.5F;
static const float doubler_gain = 0.2F;

typedef struct {
    int root;         /* from 0 for C to 11 for B */
    int intervals[4]; /* of its root, third, fifth and seventh; the last is 0 in a triad */
} Chord;

/* A word of a line, without its length. */
typedef struct {
    char text[8];
    int start, length;
} Word;

static int number_in(const char *text)
{
    return (int)g_ascii_strtoll(text, NULL, 10);
}

/* Returns the Word of each note of a line that has `n_bars` bars. */
static GArray *read_line(const QpScore *score, const char *line, int n_bars)
{
    g_auto(GStrv) texts = g_strsplit(line, " ", -1);
    GArray *words = g_array_new(FALSE, FALSE, sizeof(Word));
    int time = 0;
    int bar = 0;

    for (char **text = texts; *text != NULL; text++) {
        if (**text == '|') {
            bar++;
            g_assert(time == bar * score->eighths_per_bar);
            continue;
        }

        const char *colon = strchr(*text, ':');
        Word word = {.start = time, .length = colon != NULL ? number_in(colon + 1) : 1};
        g_strlcpy(word.text, g_strdelimit(*text, ":", '\0'), sizeof word.text);
        if (**text != 'r')
            g_array_append_val(words, word);
        time += word.length;
    }
    g_assert(time == n_bars * score->eighths_per_bar);
    return words;
}

/* Reads a letter and any sharp or flat, and returns its semitones above C. */
static int read_note_name(const char **cursor)
{
    static const char letters[] = "C D EF G A B";
    const char *letter = strchr(letters, **cursor);
    g_assert(letter != NULL);

    int accidental = ((*cursor)[1] == '#') - ((*cursor)[1] == 'b');
    *cursor += accidental != 0 ? 2 : 1;
    return (int)(letter - letters) + accidental;
}

static int read_pitch(const char *text)
{
    int semitones = read_note_name(&text);
    return OCTAVE * (number_in(text) + 1) + semitones;
}

static Chord read_chord(const char *text)
{
    static const struct {
        const char *name;
        int third, fifth, seventh;
    } qualities[] = {{"", 4, 7},       {"m", 3, 7},        {"7", 4, 7, 10},
                     {"m7", 3, 7, 10}, {"maj7", 4, 7, 11}, {"m7b5", 3, 6, 10}};
    int root = read_note_name(&text);

    for (gsize i = 0; i < G_N_ELEMENTS(qualities); i++) {
        if (g_str_equal(text, qualities[i].name))
            return (Chord){root, {0, qualities[i].third, qualities[i].fifth, qualities[i].seventh}};
    }
    g_assert_not_reached();
}

/* Returns the first pitch from `lowest` up that is so many semitones above a C. */
static int pitch_from(int lowest, int semitones)
{
    return lowest + (semitones + OCTAVE - lowest % OCTAVE) % OCTAVE;
}

/* Stresses the first beat of a bar, and softens the eighths between beats, as a player would. */
static float accent_at(const QpScore *score, int time)
{
    if (time % score->eighths_per_bar == 0)
        return 1;
    return time % score->eighths_per_beat == 0 ? 0.9F : 0.76F;
}

static void add_note(GArray *notes, const QpScore *score, QpNote note)
{
    note.gain *= accent_at(score, note.start);
    g_array_append_val(notes, note);
}

/*
 * A whole chord stays within one octave, so each of its voices moves only a little to the next
 * chord. A seventh chord leaves its root to the bass, since the two would clash so close together.
 */
static void add_chord_word(GArray *notes, const QpScore *score, const QpPart *part, Chord chord,
                           Word word)
{
    QpNote note = {part->instrument, 0, word.start, word.length, part->gain, part->pan};

    if (*word.text != 'c') {
        int degree = number_in(word.text) - 1;
        note.pitch = pitch_from(part->lowest, chord.root) + OCTAVE * (degree / 7) +
                     chord.intervals[degree % 7 / 2];
        add_note(notes, score, note);
        return;
    }
    for (int voice = 0; voice < 3; voice++) {
        int interval = chord.intervals[voice + (chord.intervals[3] != 0)];
        note.pitch = pitch_from(part->lowest, chord.root + interval);
        note.pan = part->pan + 0.3F * (float)(voice - 1);
        add_note(notes, score, note);
    }
}

static void add_part(GArray *notes, const QpScore *score, const QpPart *part, GStrv chords,
                     int start)
{
    g_autoptr(GArray) words = read_line(score, part->pattern, 1);

    for (int bar = 0; chords[bar] != NULL; bar++) {
        for (guint i = 0; i < words->len; i++) {
            Word word = g_array_index(words, Word, i);
            word.start += start + bar * score->eighths_per_bar;
            add_chord_word(notes, score, part, read_chord(chords[bar]), word);
        }
    }
}

static void add_melody(GArray *notes, const QpScore *score, const QpPassage *passage, int n_bars,
                       int start)
{
    g_autoptr(GArray) words = read_line(score, passage->strain->melody, n_bars);

    for (guint i = 0; i < words->len; i++) {
        Word word = g_array_index(words, Word, i);
        int pitch = read_pitch(word.text) + passage->transposition;
        add_note(notes, score,
                 (QpNote){passage->lead, pitch, start + word.start, word.length, melody_gain, 0.1F,
                          .is_melody = true});
        if (passage->doubler != QP_INSTRUMENT_NONE)
            add_note(notes, score,
                     (QpNote){passage->doubler, pitch - OCTAVE, start + word.start, word.length,
                              doubler_gain, -0.25F, .is_melody = true});
    }
}

GArray *qp_score_notes(const QpScore *score, int *length)
{
    GArray *notes = g_array_new(FALSE, FALSE, sizeof(QpNote));

    *length = 0;
    for (int number = 0; number < QP_N_PASSAGES; number++) {
        const QpPassage *passage = &score->passages[number];
        g_auto(GStrv) chords = g_strsplit(passage->strain->chords, " ", -1);
        int n_bars = (int)g_strv_length(chords);

        add_melody(notes, score, passage, n_bars, *length);
        for (int i = 0; i < QP_MAX_PARTS && score->parts[i].pattern != NULL; i++) {
            if (score->parts[i].entries[number] == 'x')
                add_part(notes, score, &score->parts[i], chords, *length);
        }
        *length += n_bars * score->eighths_per_bar;
    }
    return notes;
}
