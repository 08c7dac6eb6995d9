/*
 * Compiles the programs of data/shaders, from one source for both OpenGL 3.3 and OpenGL ES 3.0.
 * Each is compiled when it is first used, so that the first frame comes quickly.
 */
#pragma once

#include "render/gl/api.h"

#include <glib.h>

typedef enum {
    QP_PROGRAM_BACKDROP,
    QP_PROGRAM_TERRAIN,
    QP_PROGRAM_FAR_GROUND,
    QP_PROGRAM_MODEL,
    QP_PROGRAM_DECAL,
    QP_PROGRAM_MARKS,
    QP_PROGRAM_SPRITE,
    QP_PROGRAM_SMOOTHING,
    QP_N_PROGRAMS,
} QpProgram;

/* Each is a macro in the source, without its prefix, and is 0 or 1. */
typedef enum {
    QP_SHADER_PLAIN = 0,
    QP_SHADER_HEX = 1 << 0,
    QP_SHADER_SOFT_SHADOWS = 1 << 1,
    QP_SHADER_DEPTH_ONLY = 1 << 2, /* It draws into the shadow map. */
    QP_SHADER_SKINNED = 1 << 3,
    QP_SHADER_TEXTURED = 1 << 4,
    QP_N_SHADER_VARIANTS = 1 << 5,
} QpShaderOptions;

/* Initialise it with zeros. */
typedef struct {
    GLuint programs[QP_N_PROGRAMS][QP_N_SHADER_VARIANTS];
    guint options;   /* QpShaderOptions that hold for the whole pass */
    GError *failure; /* the first, or NULL */
} QpPrograms;

/* Puts a program into use and returns it. If the driver rejects it, this sets `failure`. */
GLuint qp_programs_use(QpPrograms *self, QpProgram program, guint options);
void qp_programs_clear(QpPrograms *self);
