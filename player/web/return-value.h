/* Holds what an exported function returns to the script, which copies it before its next call. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* Takes `data`, which may be NULL, and returns it. It is freed by the next call. */
const void *qp_web_return(void *data);

/* Takes `value`, and returns it as text. */
const char *qp_web_return_json(json_t *value);

/* Returns a JSON string, with any bytes that are not UTF-8 replaced; or NULL for NULL. */
json_t *qp_web_json_text(const char *text);
