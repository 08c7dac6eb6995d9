/* Turns a theme into the values with which a scene is lit. */
#pragma once

#include "model/theme-style.h"
#include "render/layout.h"
#include "render/look.h"

/* A surface's colour is multiplied by the light that falls on it. */
typedef struct {
    vec3s toward_sun;
    vec3s sun;    /* the light on a surface that faces the sun */
    vec3s shade;  /* the light on level ground in shadow */
    vec3s ground; /* the light on level ground in the sun */
    float lamps;  /* their strength, from 0 to 1 */
} QpLighting;

typedef struct {
    vec3s position;
    QpRgb colour;
} QpLamp;

QpLighting qp_lighting_of(const QpThemeStyle *theme);

/* Returns a colour as it looks on level ground, for things that are drawn without lighting. */
QpRgb qp_lighting_apply(const QpLighting *self, QpRgb colour);

/* Returns the red, green and blue of a colour, each from 0 to 1. */
vec3s qp_rgb_to_vec3(QpRgb colour);
