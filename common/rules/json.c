#include "rules/json.h"

/* Jansson refuses invalid UTF-8, which a file name may hold. */
static json_t *new_string(const char *value)
{
    g_autofree char *valid = g_utf8_make_valid(value, -1);
    return json_string(valid);
}

static json_t *new_cell(QpCell cell)
{
    return json_sprintf("%d,%d", cell.x, cell.y);
}

static json_t *add(json_t *object, const char *key, json_t *value)
{
    json_object_set_new(object, key, value);
    return value;
}

void qp_json_add_bool(json_t *object, const char *key, bool value)
{
    add(object, key, json_boolean(value));
}

void qp_json_add_number(json_t *object, const char *key, gint64 value)
{
    add(object, key, json_integer(value));
}

void qp_json_add_string(json_t *object, const char *key, const char *value)
{
    add(object, key, new_string(value));
}

void qp_json_add_cell(json_t *object, const char *key, QpCell cell)
{
    add(object, key, new_cell(cell));
}

void qp_json_add_strings(json_t *object, const char *key, const char *const *strings)
{
    json_t *array = qp_json_add_array(object, key);

    for (; *strings != NULL; strings++)
        qp_json_append_string(array, *strings);
}

json_t *qp_json_add_array(json_t *object, const char *key)
{
    return add(object, key, json_array());
}

json_t *qp_json_add_object(json_t *object, const char *key)
{
    return add(object, key, json_object());
}

json_t *qp_json_append_object(json_t *array)
{
    json_t *object = json_object();

    json_array_append_new(array, object);
    return object;
}

void qp_json_append_string(json_t *array, const char *value)
{
    json_array_append_new(array, new_string(value));
}

void qp_json_append_cell(json_t *array, QpCell cell)
{
    json_array_append_new(array, new_cell(cell));
}
