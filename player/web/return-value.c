#include "return-value.h"

const void *qp_web_return(void *data)
{
    static void *held;

    g_free(held);
    held = data;
    return data;
}

const char *qp_web_return_json(json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);

    json_decref(value);
    return qp_web_return(text);
}

json_t *qp_web_json_text(const char *text)
{
    g_autofree char *valid = text != NULL ? g_utf8_make_valid(text, -1) : NULL;
    return valid != NULL ? json_string(valid) : NULL;
}
