/* Prints the report of `qipan validate` for CI services: as GitHub annotations, or as JUnit XML. */
#include "cli/report.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "formats/xml-escape.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_ANNOTATIONS = 10, /* how many of each severity GitHub shows for one step */
};

/* Appends text with the escapes of a workflow command. A property must escape "," and ":" too. */
static void append_for_github(GString *out, const char *text, bool is_property)
{
    g_autofree char *printable = qp_text_printable(text);

    for (const char *at = printable; *at != '\0'; at++) {
        if (*at == '%' || (is_property && (*at == ',' || *at == ':')))
            g_string_append_printf(out, "%%%02X", *at);
        else
            g_string_append_c(out, *at);
    }
}

static void print_annotation(const char *path, const QpProblem *problem)
{
    g_autoptr(GString) line = g_string_new(NULL);
    const char *file = problem->file != NULL ? problem->file : path;
    g_autofree char *here = g_get_current_dir();
    g_autofree char *whole = g_canonicalize_filename(file, here);
    g_autofree char *relative = qp_file_relative_path(here, whole);

    /* GitHub finds a file only by its plain path from the top of the repository. */
    const char *name = g_str_has_prefix(relative, "../") ? file : relative;
    g_string_append_printf(line, "::%s file=", qp_check_severity(problem->check));
    append_for_github(line, name, true);
    if (problem->line > 0)
        g_string_append_printf(line, ",line=%d", problem->line);
    g_string_append_printf(line, ",title=%s::", problem->check->name);

    /* GitHub's log shows only an annotation's message, so that repeats the file and the line. */
    append_for_github(line, name, false);
    if (problem->line > 0)
        g_string_append_printf(line, ":%d", problem->line);
    append_for_github(g_string_append(line, ": "), problem->message, false);
    printf("%s [%s]\n", line->str, problem->check->name);
}

/* Prints how many of a file's problems were too many to be listed. */
static void print_unlisted_count(const QpFileReport *file)
{
    guint count = file->problems->errors + file->problems->warnings - file->problems->listed->len;
    g_autofree char *name = qp_text_printable(file->path);

    if (count > 0)
        printf(ngettext("%s: and %u more problem\n", "%s: and %u more problems\n", count), name,
               count);
}

static void print_cap_notice(const QpValidationReport *self)
{
    if (MAX(self->errors, self->warnings) <= MAX_ANNOTATIONS)
        return;

    g_autofree char *notice =
        g_strdup_printf(_("GitHub shows only the first %d errors and %d warnings, of %u and %u. "
                          "The log of this step lists the others."),
                        MAX_ANNOTATIONS, MAX_ANNOTATIONS, self->errors, self->warnings);
    printf("::notice title=qipan validate::%s\n", notice);
}

void qp_report_print_github(const QpValidationReport *self)
{
    for (guint i = 0; i < self->files->len; i++) {
        const QpFileReport *file = &g_array_index(self->files, QpFileReport, i);
        for (guint j = 0; j < file->problems->listed->len; j++)
            print_annotation(file->path, qp_problems_get(file->problems, j));
        print_unlisted_count(file);
    }
    print_cap_notice(self);
    qp_report_print_summary(self);
}

static bool fails(const QpValidationReport *self, const QpProblems *problems)
{
    return problems->errors > 0 || (self->strict && problems->warnings > 0);
}

static const QpProblem *most_severe(const QpProblems *problems)
{
    for (guint i = 0; i < problems->listed->len; i++) {
        if (qp_problems_get(problems, i)->check->severity == QP_SEVERITY_ERROR)
            return qp_problems_get(problems, i);
    }
    return qp_problems_get(problems, 0);
}

/* Appends a file's <testcase>. The problems are its text, since GitLab shows no attributes. */
static void append_case(GString *out, const QpValidationReport *self, const QpFileReport *file)
{
    g_autofree char *name = qp_text_printable(file->path);
    g_autofree char *text = qp_problems_to_text(file->problems, file->path, G_MAXUINT);
    const char *element = fails(self, file->problems) ? "failure" : "system-out";

    qp_xml_append_attribute(g_string_append(out, "    <testcase classname=\"qipan\""), NULL, "name",
                            name);
    qp_xml_append_attribute(out, NULL, "file", name);
    if (*text == '\0') {
        g_string_append(out, "/>\n");
        return;
    }
    g_string_append_printf(out, ">\n      <%s", element);
    if (fails(self, file->problems)) {
        qp_xml_append_attribute(out, NULL, "type", most_severe(file->problems)->check->name);
        qp_xml_append_attribute(out, NULL, "message", most_severe(file->problems)->message);
    }
    qp_xml_append_text(g_string_append_c(out, '>'), text, strlen(text));
    g_string_append_printf(out, "</%s>\n    </testcase>\n", element);
}

void qp_report_print_junit(const QpValidationReport *self)
{
    g_autoptr(GString) cases = g_string_new(NULL);
    guint n_failed = 0;

    for (guint i = 0; i < self->files->len; i++) {
        const QpFileReport *file = &g_array_index(self->files, QpFileReport, i);
        append_case(cases, self, file);
        n_failed += fails(self, file->problems);
    }
    printf("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
           "<testsuites tests=\"%u\" failures=\"%u\">\n"
           "  <testsuite name=\"qipan validate\" tests=\"%u\" failures=\"%u\" errors=\"0\">\n"
           "%s  </testsuite>\n</testsuites>\n",
           self->files->len, n_failed, self->files->len, n_failed, cases->str);
}
