/*
 * Shorthands for building JSON with Jansson. An object keeps its members in the order in which they
 * were added. Bytes of a string that are not valid UTF-8 become U+FFFD.
 */
#pragma once

#include "grid/grid.h"

#include <jansson.h>

/* These add a member to an object. A cell is written as "x,y". */
void qp_json_add_bool(json_t *object, const char *key, bool value);
void qp_json_add_number(json_t *object, const char *key, gint64 value);
void qp_json_add_string(json_t *object, const char *key, const char *value);
void qp_json_add_cell(json_t *object, const char *key, QpCell cell);

/* Adds an array with each string of a NULL-terminated list. */
void qp_json_add_strings(json_t *object, const char *key, const char *const *strings);

/* These add an empty array or object, and return it to be filled. Its parent owns it. */
json_t *qp_json_add_array(json_t *object, const char *key);
json_t *qp_json_add_object(json_t *object, const char *key);
json_t *qp_json_append_object(json_t *array);

/* These append an element to an array. */
void qp_json_append_string(json_t *array, const char *value);
void qp_json_append_cell(json_t *array, QpCell cell);
