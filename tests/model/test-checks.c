/* Each fault gets its check, its line and its cause, and the schema agrees where it can. */
#include "analysis/validate.h"
#include "base/limits.h"
#include "support/levels.h"
#include "support/suite.h"

#include <libxml/parser.h>
#include <libxml/xmlschemas.h>
#include <unistd.h>

static const char valid_level[] = "<?xml version='1.0'?>\n"                           /* 1 */
                                  "<level format='1' rules='tactics'>\n"              /* 2 */
                                  "<terrain id='grass' cost='2'/>\n"                  /* 3 */
                                  "<terrain id='rock' passable='false'/>\n"           /* 4 */
                                  "<card id='knight' hp='3' attack='3' speed='4'/>\n" /* 5 */
                                  "<board grid='square'>\n"                           /* 6 */
                                  "<legend symbol='.' terrain='grass'/>\n"            /* 7 */
                                  "<legend symbol='#' terrain='rock'/>\n"             /* 8 */
                                  "<row>...</row>\n"                                  /* 9 */
                                  "<row>.#_</row>\n"                                  /* 10 */
                                  "<row>#..</row>\n"                                  /* 11 */
                                  "</board>\n"                                        /* 12 */
                                  "<side id='blue'/><side id='red'/>\n"               /* 13 */
                                  "<unit at='0,0' card='knight' side='blue'/>\n"      /* 14 */
                                  "<unit at='2,0' card='knight' side='red'/>\n"       /* 15 */
                                  "<crate at='0,1'/>\n"                               /* 16 */
                                  "<solution>\n"                                      /* 17 */
                                  "move 0,0 1,0\n"                                    /* 18 */
                                  "attack 1,0 2,0\n"                                  /* 19 */
                                  "</solution>\n"                                     /* 20 */
                                  "</level>\n";

typedef struct {
    const char *old, *new;
    const char *problems, *cause;
    bool schema_objects;
} Fault;

static const Fault refusals[] = {
    {"</board>", "</bored>", "12:malformed-xml", "mismatch", true},
    {"<crate at='0,1'/>", "<crate at='0,1'>", "21:malformed-xml", "crate line 16", true},
    {"</level>\n", "", "21:malformed-xml", "malformed XML", true},
    {"<crate", "<<<<<<< HEAD\n<crate", "16:malformed-xml", "merge conflict", true},
    {"id='knight'", "id='kn\xe9ight'", "5:malformed-xml", "UTF-8", true},
    {"id='knight'", "id='&who;'", "5:malformed-xml", "who", true},
    {"<crate", "<x:crate", "16:malformed-xml", "prefix", true},
    {"<level", "<!DOCTYPE level [\n<!ENTITY a 'b'>]><level", "3:entity-declaration", "ENTITY a"},
    {"<level", "<!DOCTYPE level [<!ENTITY % a SYSTEM 'absent'>%a;]><level", "2:entity-declaration",
     "ENTITY a"},
    {"<level", "<!DOCTYPE level [<!ATTLIST crate x CDATA 'y'>]><level", "2:entity-declaration",
     "ATTLIST"},
    {"<level ", "<level xmlns='urn:other' ", "2:not-a-level", "urn:other", true},
    {"format='1'", "format='2' novel='yes'", "2:newer-format", "format 2", true},
    {"format='1'", "format='0'", "2:bad-value", "no format 0", true},
    {"format='1'", "", "2:missing-attribute", "\"format\"", true},
    {"'tactics'", "'chess'", "2:unknown-rules", "\"chess\"", true},
    {"<crate", "<craet", "16:unknown-element", "did you mean \"crate\"?", true},
    {"<crate at='0,1'/>", "<row>...</row>", "16:unknown-element", "<row> in <level>", true},
    {"speed='4'", "\nsped='4'", "5:unknown-attribute", "did you mean \"speed\"?", true},
    {"side='red'", "sdie='red'", "15:unknown-attribute", "did you mean \"side\"?", true},
    {" side='red'", "", "15:missing-attribute", "<unit> needs the attribute \"side\"", true},
    {"hp='3' attack='3'", "hp='three' attack='1.5'", "5:bad-value 5:bad-value", "hp=\"three\"",
     true},
    {"hp='3'", "hp='4294967299'", "5:bad-value", "from 1 to 999999", true},
    {"rules=", "seed='-1' rules=", "2:bad-value", "from 0 to 4294967295", true},
    {"'square'", "'round'", "6:bad-value", "one of: square, hex", true},
    {"'false'", "'no'", "4:bad-value", "one of: false, true", true},
    {"cost='2'", "colour='red'", "3:bad-value", "colour such as", true},
    {"id='rock'", "id='a b'", "4:bad-value", "without white space", true},
    {"id='rock'", "id='a#b'", "4:bad-value", "without white space", true},
    {"symbol='#'", "symbol='_'", "8:bad-value", "one character", true},
    {"symbol='#'", "symbol='##'", "8:bad-value", "one character", true},
    {"at='0,1'", "at='0;1'", "16:bad-value", "such as 4,2", true},
    {"<crate", "\nhello\n\n<crate", "17:bad-structure", "\"hello\"", true},
    {"<crate", "<board><row>.</row></board><crate", "16:bad-structure", "on line 6", true},
    {"<row>...</row>", "<row>....</row>", "9:ragged-row", "has 4 cells, but others have 3"},
    {"<row>#..</row>", "<row/>", "11:ragged-row", "has 0 cells"},
    {"<row>...</row>\n<row>.#_</row>\n<row>#..</row>", "", "6:bad-structure", "at least one <row>"},
};

static const Fault faults[] = {
    {"cost='2'", "cost='0'", "3:value-range", "cost of \"grass\" is 0, but must be from 1 to 999",
     true},
    {"speed='4'", "speed='-4'", "5:value-range", "speed of \"knight\" is -4", true},
    {"<board", "<terrain id='rock'/><board", "6:duplicate-id", "already defined on line 4"},
    {"<row>", "<legend symbol='.' terrain='rock'/><row>", "9:duplicate-symbol",
     "stands for \"grass\""},
    {"terrain='rock'", "terrain='rokc'", "8:missing-reference", "did you mean \"rock\"?"},
    {"card='knight'", "card='Knight'", "14:missing-reference", "did you mean \"knight\"?"},
    {"side='red'", "side='green'", "15:missing-reference", "the side \"green\""},
    {"<row>#..", "<row>#??", "11:unknown-symbol", "\"?\" at 1,2"},
    {"at='0,1'", "at='3,1'", "16:off-board", "from 0,0 to 2,2"},
    {"at='0,1'", "at='-1,1'", "16:off-board", "outside the board"},
    {"at='0,1'", "at='2,1'", "16:off-board", "no cell"},
    {"at='0,1'", "at='1,1'", "16:blocked-cell", "rock"},
    {"at='0,1'", "at='2,0'", "16:overlap", "with a unit"},
    {"side='blue'", "side='red'", "13:no-units", "blue plays first"},
    {"side='red'", "side='blue'", "2:no-enemy", "no enemy"},
    {"<board", "<skill id='nap'/><board", "6:empty-skill", "\"nap\" has no effect"},
    {"<unit", "<side id='green'/><unit", "14:empty-side", "green has no unit"},
    {"attack 1,0 2,0", "attack 0,0 2,0", "19:illegal-action", "no unit at 0,0"},
    {"attack 1,0", "<!-- a\nb\n -->\n\nattack 0,0", "23:illegal-action", "no unit at 0,0"},
    {"<solution>\nmove 0,0", "<solution\n\n>move 9,9", "19:illegal-action", "no unit at 9,9"},
    {"attack 1,0 2,0", "attack 1,0 2,0\nend", "20:illegal-action", "already over"},
    {"attack 1,0 2,0", "end", "17:solution-fails", "before the game is won"},
    {"attack 1,0 2,0", "end\nattack 2,0 1,0", "17:solution-fails", "ends in a loss"},
};

static void ignore_message(void *data, const char *format, ...)
{
}

static bool schema_accepts(const char *xml)
{
    g_autofree char *path = project_path("data/qipan.xsd");
    g_autofree char *source = read_text(path);
    xmlSchemaParserCtxt *parser = xmlSchemaNewMemParserCtxt(source, (int)strlen(source));
    xmlSchema *schema = xmlSchemaParse(parser);
    g_assert_nonnull(schema);

    xmlSetGenericErrorFunc(NULL, ignore_message);
    xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt(schema);
    xmlDoc *document = xmlReadMemory(xml, (int)strlen(xml), NULL, NULL, XML_PARSE_NONET);
    bool accepted = document != NULL && xmlSchemaValidateDoc(validator, document) == 0;
    xmlFreeDoc(document);
    xmlSchemaFreeValidCtxt(validator);
    xmlSchemaFree(schema);
    xmlSchemaFreeParserCtxt(parser);
    return accepted;
}

/* Returns the level if it loads. */
static QpLevel *assert_reports(const char *xml, const char *expected, const char *cause)
{
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    g_autoptr(QpProblems) problems = qp_problems_new();
    QpLevel *level = qp_level_read(bytes, problems);
    if (level != NULL)
        qp_validate_level(level, (QpValidateOptions){0}, problems);

    g_autofree char *summary = summarise_problems(problems);
    g_autofree char *text = qp_problems_to_text(problems, "file", G_MAXUINT);
    assert_contains(text, cause);
    g_assert_cmpstr(summary, ==, expected);
    return level;
}

static QpLevel *assert_fault(const Fault *fault)
{
    g_autofree char *xml = replaced(valid_level, fault->old, fault->new);
    g_test_message("%s: %s", fault->problems, fault->cause);
    g_assert_cmpint(schema_accepts(xml), ==, !fault->schema_objects);
    return assert_reports(xml, fault->problems, fault->cause);
}

static void test_refused_files(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++)
        g_assert_null(assert_fault(&refusals[i]));
    g_assert_null(assert_reports(" \n", "1:malformed-xml", "empty"));
    g_assert_null(assert_reports("\x89PNG\r\n", "1:malformed-xml", "malformed"));
    g_assert_null(assert_reports("\n\n<map/>", "3:not-a-level", "<map>"));
    g_assert_null(
        assert_reports("<level format='1' rules='tactics'/>", "1:bad-structure", "no <board>"));
}

static void test_faulty_levels_load_and_survive_saving(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(QpLevel) level = assert_fault(&faults[i]);
        g_assert_nonnull(level);

        g_autofree char *saved = level_to_xml(level);
        g_autoptr(QpLevel) reopened = level_from_xml(saved);
        g_autoptr(QpProblems) problems = qp_problems_new();
        qp_validate_level(reopened, (QpValidateOptions){0}, problems);
        g_assert_cmpuint(problems->listed->len, ==, 1);
        g_assert_cmpstr(qp_problems_get(problems, 0)->check->name, ==,
                        strchr(faults[i].problems, ':') + 1);
    }
}

static void test_no_truncated_file_loads(void)
{
    for (gsize size = 0; size < strlen(valid_level) - 1; size++) {
        g_autoptr(GBytes) bytes = g_bytes_new(valid_level, size);
        g_autoptr(QpProblems) problems = qp_problems_new();
        g_assert_null(qp_level_read(bytes, problems));
        g_assert_cmpuint(problems->errors, >, 0);
    }
}

static void test_no_dtd_is_loaded(void)
{
    g_autofree char *dtd = scratch_path("level.dtd");
    g_autofree char *opening =
        g_strdup_printf("<!DOCTYPE level SYSTEM '%s'><level title='&secret;'", dtd);
    g_autofree char *xml = replaced(valid_level, "<level", opening);
    write_text(dtd, "<!ENTITY secret 'read'>");
    g_assert_null(assert_reports(xml, "2:malformed-xml", "'secret' not defined"));
}

/*
 * Returns the valid level with `count` copies of `piece` before `anchor`. "{}" is the copy's
 * number.
 */
static char *with_copies(const char *anchor, const char *piece, int count)
{
    g_auto(GStrv) halves = g_strsplit(piece, "{}", 2);
    g_autoptr(GString) copies = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        g_string_append(copies, halves[0]);
        if (halves[1] != NULL)
            g_string_append_printf(copies, "%d%s", i, halves[1]);
    }
    return replaced(valid_level, anchor, g_string_append(copies, anchor)->str);
}

static void assert_limit(const char *anchor, const char *piece, int room, const char *expected,
                         const char *cause)
{
    g_autofree char *full = with_copies(anchor, piece, room);
    g_autofree char *over = with_copies(anchor, piece, room + 1);
    qp_level_free(level_from_xml(full));
    g_assert_null(assert_reports(over, expected, cause));
}

static char *nested(int depth)
{
    g_autoptr(GString) xml = g_string_new("<crate");
    for (int i = 0; i < depth; i++)
        g_string_prepend(xml, "</x:a>");
    for (int i = 0; i < depth; i++)
        g_string_prepend(xml, "<x:a xmlns:x='urn:x'>");
    return replaced(valid_level, "<crate", xml->str);
}

static void test_limits_are_exact(void)
{
    assert_limit("<card", "<terrain id='t{}'/>", QP_MAX_TERRAINS - 2, "5:limit", "4096 terrains");
    assert_limit("<crate", "<crate at='0,0'/>", QP_MAX_PIECES - 3, "16:limit", "100000 pieces");
    assert_limit("</board>", "<row>...</row>", QP_MAX_BOARD_SIDE - 3, "12:limit", "2048 rows");

    g_autofree char *cells = g_strnfill(QP_MAX_BOARD_SIDE + 1, '.');
    g_autofree char *too_wide = sketch_xml("hex", cells, "");
    qp_level_free(sketch_level("hex", cells + 1, ""));
    g_assert_null(assert_reports(too_wide, "6:limit", "2048 cells"));

    g_autofree char *deep = nested(QP_MAX_XML_DEPTH - 1);
    g_autofree char *too_deep = nested(QP_MAX_XML_DEPTH);
    qp_level_free(level_from_xml(deep));
    g_assert_null(assert_reports(too_deep, "16:limit", "limit of 64"));

    g_autofree char *huge = scratch_path("huge.level.xml");
    g_autoptr(QpProblems) problems = qp_problems_new();
    write_text(huge, valid_level);
    g_assert_cmpint(truncate(huge, ((off_t)QP_MAX_FILE_MIB << 20) + 1), ==, 0);
    g_assert_null(qp_level_load(huge, problems));
    assert_contains(qp_problems_get(problems, 0)->message, "64 MiB");
}

static void test_lines_are_exact_past_65535(void)
{
    g_autofree char *long_file = with_copies("<crate", "\n", 70000);
    g_autofree char *xml = replaced(long_file, "at='0,1'", "at='1,1'");
    qp_level_free(assert_reports(xml, "70016:blocked-cell", "rock"));
}

static void assert_documented(const char *manual, const char *format, const char *name)
{
    g_autofree char *mention = replaced(format, "{}", name);
    assert_contains(manual, mention);
}

static void assert_type_is_documented(const QpRecordType *type, const char *manual,
                                      GHashTable *seen)
{
    if (!g_hash_table_add(seen, (gpointer)type))
        return;

    assert_documented(manual, "| `{}` |", type->element);
    for (const QpField *field = type->fields; field->name != NULL; field++) {
        assert_documented(manual, "`{}`", field->name);
        for (int i = 0; field->keywords != NULL && field->keywords[i] != NULL; i++)
            assert_documented(manual, "`{}`", field->keywords[i]);
    }
    for (int i = 0; type->children != NULL && qp_record_type_children(type)[i] != NULL; i++)
        assert_type_is_documented(qp_record_type_children(type)[i], manual, seen);
}

static char *read_project_file(const char *relative)
{
    g_autofree char *path = project_path(relative);
    return read_text(path);
}

static void test_the_schema_accepts_valid_files(void)
{
    static const char *const accepted[] = {"tests/fixtures/format-1.level.xml",
                                           "tests/fixtures/format-1-skills.level.xml",
                                           "tests/fixtures/format-1-translated.level.xml",
                                           "tests/fixtures/format-1-proved.level.xml",
                                           "tests/fixtures/format-1-game/game.xml",
                                           "tests/fixtures/format-1-game/crates.level.xml",
                                           "tests/fixtures/format-1-game/blocks.level.xml",
                                           "tests/fixtures/format-1-game/reversi.level.xml",
                                           "tests/fixtures/format-1-scenario/game.xml",
                                           "tests/fixtures/format-1-scenario/all.level.xml",
                                           "data/samples/toll-gate.level.xml",
                                           "data/starter.library.xml",
                                           "data/samples/witch-marsh.level.xml"};

    g_assert_true(schema_accepts(valid_level));
    for (gsize i = 0; i < G_N_ELEMENTS(accepted); i++) {
        g_autofree char *xml = read_project_file(accepted[i]);
        g_assert_true(schema_accepts(xml));
    }
}

static void test_the_manual_has_every_word_of_the_format(void)
{
    g_autofree char *format = read_project_file("docs/format.md");
    g_autofree char *skills = read_project_file("docs/skills.md");
    g_autofree char *scenarios = read_project_file("docs/scenarios.md");
    g_autofree char *themes = read_project_file("docs/themes.md");
    g_autofree char *figures = read_project_file("docs/figures.md");
    g_autofree char *manual = g_strconcat(format, skills, scenarios, themes, figures, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    assert_type_is_documented(&qp_level_type, manual, seen);
    assert_type_is_documented(&qp_library_type, manual, seen);
    assert_type_is_documented(&qp_campaign_type, manual, seen);
    assert_type_is_documented(&qp_translation_type, manual, seen);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(refused_files);
    ADD_TEST(faulty_levels_load_and_survive_saving);
    ADD_TEST(no_truncated_file_loads);
    ADD_TEST(no_dtd_is_loaded);
    ADD_TEST(limits_are_exact);
    ADD_TEST(lines_are_exact_past_65535);
    ADD_TEST(the_schema_accepts_valid_files);
    ADD_TEST(the_manual_has_every_word_of_the_format);
    return g_test_run();
}
