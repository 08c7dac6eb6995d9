/*
 * The settings that a program remembers between runs. Every call reads the stored copy afresh, so
 * that several windows keep each other's changes. Failures are ignored.
 */
#pragma once

#include <glib.h>

typedef enum {
    QP_SETTINGS_EDITOR,
    QP_SETTINGS_PLAYER,
} QpSettingsFile;

/* Returns a setting, or `fallback` if it is missing or negative. */
int qp_settings_get(QpSettingsFile owner, const char *name, int fallback);

typedef struct {
    const char *name;
    int value;
} QpSetting;

/* Stores a list of settings, which ends with a NULL name. */
void qp_settings_set(QpSettingsFile owner, const QpSetting *settings);

/* Returns the recent files that still exist, latest first. */
GStrv qp_settings_recent_files(QpSettingsFile owner);
void qp_settings_add_recent_file(QpSettingsFile owner, const char *path);
