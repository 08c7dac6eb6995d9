/*
 * What a program remembers between runs. Each call goes to the file, so that windows side by side
 * keep each other's changes. Nothing here is worth an error message.
 */
#pragma once

#include <glib.h>

typedef enum {
    QP_HABITS_EDITOR,
    QP_HABITS_PLAYER,
} QpHabits;

/* `usual` is for a number that is missing or below 0. */
int qp_habits_get(QpHabits owner, const char *name, int usual);

typedef struct {
    const char *name;
    int value;
} QpHabit;

/* The list ends with a NULL name. */
void qp_habits_set(QpHabits owner, const QpHabit *habits);

/* The paths that still lead somewhere, latest first. */
GStrv qp_habits_recent_files(QpHabits owner);
void qp_habits_note_file(QpHabits owner, const char *path);
