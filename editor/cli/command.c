#include "cli/command.h"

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
