#include "base/run-length.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/limits.h"

#include <string.h>

/* The output from `start` onwards, which is to appear `count` times. */
typedef struct {
    gsize start, count;
} Run;

/* The expanded text. If `bytes` is NULL, only its length is computed. */
typedef struct {
    char *bytes;
    gsize length, most;
} Output;

static bool repeat(Output *out, Run run, GError **error)
{
    gsize done = out->length - run.start;
    gsize whole = done * run.count;

    if (run.count == 0)
        return qp_refuse(error, _("a run length is 0"));
    if (run.start + whole > out->most) {
        g_set_error(error, QP_ERROR, QP_ERROR_LIMIT, _("it is longer than the limit of %u letters"),
                    (guint)out->most);
        return false;
    }
    for (; out->bytes != NULL && done < whole; done *= 2)
        memcpy(out->bytes + run.start + done, out->bytes + run.start, MIN(done, whole - done));
    out->length = run.start + whole;
    return true;
}

static bool append(Output *out, char letter, Run run, GError **error)
{
    if (out->bytes != NULL)
        out->bytes[out->length] = letter;
    out->length++;
    return repeat(out, run, error);
}

static bool expand(const char *text, Output *out, GError **error)
{
    Run groups[QP_MAX_XML_DEPTH] = {0};
    int depth = 0;

    for (; *text != '\0'; text++) {
        bool has_count = g_ascii_isdigit(*text);
        Run run = {out->length, has_count ? 0 : 1};
        for (; g_ascii_isdigit(*text); text++)
            run.count = MIN(run.count * 10 + (gsize)(*text - '0'), out->most + 1);

        if (has_count && (*text == '\0' || *text == ')'))
            return qp_refuse(error, _("a run length has nothing to repeat"));
        if (*text == '(' && depth == (int)G_N_ELEMENTS(groups))
            return qp_refuse(error, _("brackets are nested too deeply"));
        if (*text == ')' && depth == 0)
            return qp_refuse(error, _("a \")\" closes nothing"));

        if (*text == '(')
            groups[depth++] = run;
        else if (*text == ')' ? !repeat(out, groups[--depth], error)
                              : !append(out, *text, run, error))
            return false;
    }
    return depth == 0 || qp_refuse(error, _("a \"(\" is never closed"));
}

char *qp_run_length_expand(const char *text, gsize most, GError **error)
{
    Output measure = {.most = most};
    gsize plain = strcspn(text, "()" G_CSET_DIGITS);

    if (text[plain] == '\0' && plain <= most)
        return g_strdup(text);
    if (!expand(text, &measure, error))
        return NULL;

    Output out = {g_malloc0(measure.length + 1), .most = most};
    expand(text, &out, NULL);
    return out.bytes;
}

gsize qp_run_length_measure(const char *text, gsize most)
{
    g_autoptr(GError) error = NULL;
    Output measure = {.most = most};

    expand(text, &measure, &error);
    return g_error_matches(error, QP_ERROR, QP_ERROR_LIMIT) ? most : measure.length;
}

bool qp_run_length_counts_follow(const char *text)
{
    const char *first = text + strspn(text, "( \t\n");
    const char *end = text + strlen(text);

    while (end > first && strchr(") \t\n", end[-1]) != NULL)
        end--;
    return end > first && g_ascii_isdigit(end[-1]) && !g_ascii_isdigit(*first);
}

char *qp_run_length_put_counts_first(const char *text)
{
    GString *out = g_string_new(NULL);
    gsize groups[QP_MAX_XML_DEPTH] = {0}; /* where each open group starts in `out` */
    gsize depth = 0;

    while (*text != '\0') {
        gsize start = out->len;
        if (*text == '(' && depth < G_N_ELEMENTS(groups))
            groups[depth++] = start;
        else if (*text == ')' && depth > 0)
            start = groups[--depth];
        g_string_append_c(out, *text++);

        gsize n_digits = strspn(text, G_CSET_DIGITS);
        g_string_insert_len(out, (gssize)start, text, (gssize)n_digits);
        text += n_digits;
    }
    return g_string_free(out, FALSE);
}
