/*
 * What a program remembers between runs. Each call goes to the file, so that windows side by side
 * keep each other's changes. Nothing here is worth an error message.
 */
#pragma once

#include <glib.h>

typedef enum {
    QP_SETTINGS_EDITOR,
    QP_SETTINGS_PLAYER,
} QpSettingsFile;

/* `fallback` is for a number that is missing or below 0. */
int qp_settings_get(QpSettingsFile owner, const char *name, int fallback);

typedef struct {
    const char *name;
    int value;
} QpSetting;

/* The list ends with a NULL name. */
void qp_settings_set(QpSettingsFile owner, const QpSetting *settings);

/* The paths that still lead somewhere, latest first. */
GStrv qp_settings_recent_files(QpSettingsFile owner);
void qp_settings_add_recent_file(QpSettingsFile owner, const char *path);
