/* What the fuzzer calls. Each takes any bytes, and aborts if something that must hold does not. */
#pragma once

#include <glib.h>

typedef struct {
    const char *name; /* also of its folder in cases/ */
    void (*run)(GBytes *bytes);
} FuzzTarget;

/* Ends with a NULL name. */
extern const FuzzTarget fuzz_targets[];
