#include "cli/command.h"

#include "base/i18n.h"
#include "base/text.h"

void qp_print_problems(FILE *stream, const QpProblems *problems, const char *path)
{
    g_autofree char *text = qp_problems_to_text(problems, path, G_MAXUINT);
    fputs(text, stream);
}

void qp_print_json(JsonBuilder *builder)
{
    g_autoptr(JsonNode) root = json_builder_get_root(builder);
    g_autofree char *text = json_to_string(root, FALSE);
    puts(text);
}

bool qp_read_number(const char *option, const char *text, guint64 min, guint64 *value)
{
    if (text == NULL || g_ascii_string_to_unsigned(text, 10, min, G_MAXUINT32, value, NULL))
        return true;
    qp_usage_error(_("%s needs a whole number from %u to %u, not \"%s\""), option, (guint)min,
                   G_MAXUINT32, text);
    return false;
}

void qp_print_write_error(const char *path, const GError *error)
{
    g_autofree char *name = qp_text_printable(path);
    fprintf(stderr, _("%s: error: cannot write it: %s\n"), name, error->message);
}
