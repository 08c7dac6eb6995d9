/* The real `qipan`, run in the scratch folder. */
#pragma once

#include <glib.h>

typedef struct {
    int status;
    char *out, *err;
} Run;

Run qipan(const char *arguments, const char *input);
void run_clear(Run *run);
void expect(const char *arguments, const char *input, int status, const char *out, const char *err);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)
