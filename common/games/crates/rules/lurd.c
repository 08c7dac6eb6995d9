/* Reads and writes LURD notation: a letter for each step, in upper case for a push. */
#include "games/crates/rules/private.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "base/run-length.h"
#include "base/text.h"

#include <string.h>

/* The letter of each direction, clockwise from east. */
static const char *const letters[] = {[QP_GRID_SQUARE] = "rdlu", [QP_GRID_HEX] = "rdslun"};

bool qp_crates_parse(const QpSetup *setup, const char *line, GArray *actions, GError **error)
{
    const char *known = letters[setup->grid.kind];
    g_autoptr(GString) packed = g_string_new(NULL);

    for (; *(line = qp_text_skip_space(line)) != '\0'; line++) {
        char letter = g_ascii_tolower(*line);
        if (strchr(known, letter) == NULL && strchr("()" G_CSET_DIGITS, letter) == NULL)
            return qp_refuse(error, _("\"%.*s\" is not a move; expected %s"),
                             (int)(g_utf8_next_char(line) - line), line,
                             setup->grid.kind == QP_GRID_HEX ? "l, r, u, d, n, s" : "l, u, r, d");
        g_string_append_c(packed, letter);
    }

    g_autofree char *reordered = qp_run_length_counts_follow(packed->str)
                                     ? qp_run_length_put_counts_first(packed->str)
                                     : NULL;
    g_autofree char *moves =
        qp_run_length_expand(reordered != NULL ? reordered : packed->str, QP_MAX_ACTIONS, error);
    for (const char *move = moves; move != NULL && *move != '\0'; move++)
        g_array_append_vals(
            actions, &(QpAction){QP_CRATES_WALK, .ref = (int)(strchr(known, *move) - known)}, 1);
    return moves != NULL;
}

/* Other programs wrap long solutions anywhere, even inside brackets or after a repeat count. */
bool qp_crates_line_continues(const char *line, int *depth)
{
    char last = '\0';

    for (; *line != '\0'; line++) {
        *depth += (*line == '(') - (*line == ')');
        if (!g_ascii_isspace(*line))
            last = *line;
    }
    return *depth > 0 || g_ascii_isdigit(last);
}

void qp_crates_format(const QpSetup *setup, QpAction action, GString *out)
{
    const char *letter = &letters[setup->grid.kind][action.ref];
    g_string_append_c(out,
                      (char)(action.verb == QP_CRATES_PUSH ? g_ascii_toupper(*letter) : *letter));
}

void qp_crates_rewrite(const QpVerb *verbs, const char *line, const QpRewrite *edit, GString *out)
{
    if (edit->transform == NULL) {
        g_string_append(out, line);
        return;
    }

    const char *known = letters[edit->transform->kind];
    for (; *line != '\0'; line++) {
        const char *found = strchr(known, g_ascii_tolower(*line));
        const char *letter =
            found != NULL ? &known[qp_transform_direction(*edit->transform, (int)(found - known))]
                          : line;
        g_string_append_c(out, (char)(g_ascii_isupper(*line) ? g_ascii_toupper(*letter) : *letter));
    }
}
