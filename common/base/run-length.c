#include "base/run-length.h"

#include "base/bounds.h"
#include "base/error.h"
#include "base/i18n.h"

#include <string.h>

/* Text from `start` on that is to come `count` times. */
typedef struct {
    gsize start, count;
} Run;

static bool repeat(GString *out, Run run, gsize most, GError **error)
{
    gsize length = out->len - run.start;

    if (run.count == 0)
        return qp_refuse(error, _("a run length is 0"));
    if (run.start + length * run.count > most) {
        g_set_error(error, QP_ERROR, QP_ERROR_LIMIT, _("it is longer than the limit of %u"),
                    (guint)most);
        return false;
    }
    g_string_set_size(out, run.start + length * run.count);
    for (gsize at = run.start + length; at < out->len; at += length)
        memcpy(out->str + at, out->str + run.start, length);
    return true;
}

char *qp_run_length_expand(const char *text, gsize most, GError **error)
{
    g_autoptr(GString) out = g_string_new(NULL);
    Run groups[QP_MAX_XML_DEPTH] = {0};
    int depth = 0;

    for (; *text != '\0'; text++) {
        bool has_count = g_ascii_isdigit(*text);
        Run run = {out->len, has_count ? 0 : 1};
        for (; g_ascii_isdigit(*text); text++)
            run.count = MIN(run.count * 10 + (gsize)(*text - '0'), most + 1);

        const char *fault = NULL;
        if (has_count && (*text == '\0' || *text == ')'))
            fault = _("a run length has nothing to repeat");
        else if (*text == '(' && depth == (int)G_N_ELEMENTS(groups))
            fault = _("brackets are nested too deeply");
        else if (*text == ')' && depth == 0)
            fault = _("a \")\" closes nothing");
        if (fault != NULL) {
            qp_refuse(error, "%s", fault);
            return NULL;
        }

        if (*text == '(')
            groups[depth++] = run;
        else if (*text == ')' ? !repeat(out, groups[--depth], most, error)
                              : !repeat(g_string_append_c(out, *text), run, most, error))
            return NULL;
    }
    if (depth == 0)
        return g_string_free(g_steal_pointer(&out), FALSE);
    qp_refuse(error, _("a \"(\" is never closed"));
    return NULL;
}
