/* The XML stream: the lines that it reports for tags, and its guards against costly input. */
#include "formats/xml-stream.h"
#include "support/levels.h"
#include "support/suite.h"

static bool on_open(gpointer log, const QpXmlTag *tag)
{
    const char *value = qp_xml_attribute(tag, "v");

    g_string_append_printf(log, "%s:%d-%d%s ", tag->name, tag->line, tag->end_line,
                           value != NULL ? value : "");
    return true;
}

static void on_close(gpointer log)
{
}

static void on_text(gpointer log, const char *text, gsize length, int end_line)
{
}

/* Returns each tag as "name:line-end_line" and its attribute "v", and then the problems. */
static char *stream(const char *xml, const char *encoding)
{
    gsize size = 0;
    char *encoded = g_convert(xml, -1, encoding, "UTF-8", NULL, &size, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(encoded, size);
    g_autoptr(QpProblems) problems = qp_problems_new();
    GString *log = g_string_new(NULL);

    qp_xml_stream(bytes, &(QpXmlHandler){on_open, on_close, on_text}, log, problems);
    g_autofree char *text = qp_problems_to_text(problems, "", G_MAXUINT);
    return g_string_free(g_string_append(log, text), FALSE);
}

static void test_a_tag_has_the_lines_where_it_begins_and_ends(void)
{
    static const char *const cases[][2] = {
        {"<a\n><b\n\n/>\n<c/></a>", "a:1-2 b:2-4 c:5-5 "},
        {"<?xml version='1.0'\n?><a\n/>", "a:2-3 "},
        {"<!-- 上\n<b> -->\n\n  <a t='上'\n><b/></a>", "a:4-5 b:5-5 "},
        {"<!-- -->\n<!--\n--><a\nt=''><b/></a>", "a:3-4 b:4-4 "},
        {"<!DOCTYPE a [\n<!ELEMENT a ANY>\n]><a\n/>", "a:3-4 "},
        {"<a>é\n<![CDATA[\n]]><b\n/><!--\n--><c\n></c\n><d/>&#10;<?p\n?><e/></a>",
         "a:1-1 b:3-4 c:5-6 d:7-7 e:8-8 "},
        {"<a xmlns:x='y'><x:b\n>\n</x:b\n><c\n/></a>", "a:1-1 c:4-5 "},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) crlf = g_string_new(cases[i][0]);
        g_string_replace(crlf, "\n", "\r\n", 0);
        g_autofree char *plain = stream(cases[i][0], "UTF-8");
        g_autofree char *windows = stream(crlf->str, "UTF-8");
        g_autofree char *wide = stream(crlf->str, "UTF-16");
        g_assert_cmpstr(plain, ==, cases[i][1]);
        g_assert_cmpstr(windows, ==, cases[i][1]);
        g_assert_cmpstr(wide, ==, cases[i][1]);
    }
}

static void test_only_predefined_entities_are_expanded(void)
{
    g_autofree char *path = scratch_path("secret.xml");
    g_autofree char *external =
        g_strdup_printf("<!DOCTYPE a [<!ENTITY e SYSTEM '%s'>]><a>&e;</a>", path);

    put("secret.xml", "<secret/>");
    g_autofree char *decoded = stream("<a v='&amp;#38;&#38;&lt;'/>", "UTF-8");
    g_autofree char *refused = stream(external, "UTF-8");
    g_assert_cmpstr(decoded, ==, "a:1-1&#38;&< ");
    assert_contains(refused, "remove <!ENTITY e>");
    g_assert_null(strstr(refused, "secret"));
}

static char *repeat(const char *head, const char *before, const char *after, const char *tail)
{
    GString *xml = g_string_new(head);

    for (int i = 0; i < 50000; i++)
        g_string_append_printf(xml, "%s%d%s", before, i, after);
    return g_string_free(g_string_append(xml, tail), FALSE);
}

/* The tag is on 50,000 lines, so the line of the problem shows how much of it was read. */
static void test_a_runaway_tag_is_abandoned_before_its_end(void)
{
    g_autofree char *xml = repeat("<a", "\n丼", " = ''", "/>");

    for (const char *const *encoding = (const char *[]){"UTF-8", "UTF-16", NULL}; *encoding != NULL;
         encoding++) {
        g_autofree char *log = stream(xml, *encoding);
        assert_contains(log, "limit of 256 attributes");
        g_assert_cmpint(g_ascii_strtoll(log + strlen(":"), NULL, 10), <, 15000);
    }
}

static void test_long_comments_and_values_are_not_taken_for_runaway_tags(void)
{
    g_autofree char *comment = repeat("<a><!--", "<b c='", "'/>", "--></a>");
    g_autofree char *value = repeat("<a b='", " c=&quot;", "&quot;", "'/>");
    g_autofree char *of_comment = stream(comment, "UTF-8");
    g_autofree char *of_value = stream(value, "UTF-8");

    g_assert_cmpstr(of_comment, ==, "a:1-1 ");
    g_assert_cmpstr(of_value, ==, "a:1-1 ");
}

static void test_text_that_looks_like_attributes_is_not_counted(void)
{
    static const char *const brackets[][2] = {{"<a><!-- <b", "--></a>"},
                                              {"<a><![CDATA[<b", "]]></a>"},
                                              {"<a><?p <b", "?></a>"},
                                              {"<a b='", "'/>"}};

    for (gsize i = 0; i < G_N_ELEMENTS(brackets); i++) {
        g_autofree char *xml = repeat(brackets[i][0], " c=\"", "\"", brackets[i][1]);
        g_autofree char *log = stream(xml, "UTF-8");
        g_assert_cmpstr(log, ==, "a:1-1 ");
    }
}

static void test_a_huge_doctype_is_refused(void)
{
    g_autofree char *xml = repeat("<!DOCTYPE a [<!ELEMENT a (b", "|b", "", ")>]><a/>");
    g_autofree char *log = stream(xml, "UTF-8");

    assert_contains(log, "the DOCTYPE is longer than the limit of 64 KiB");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_tag_has_the_lines_where_it_begins_and_ends);
    ADD_TEST(only_predefined_entities_are_expanded);
    ADD_TEST(a_runaway_tag_is_abandoned_before_its_end);
    ADD_TEST(long_comments_and_values_are_not_taken_for_runaway_tags);
    ADD_TEST(text_that_looks_like_attributes_is_not_counted);
    ADD_TEST(a_huge_doctype_is_refused);
    return g_test_run();
}
