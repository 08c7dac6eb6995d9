#include "formats/format-detection.h"

#include "base/i18n.h"
#include "base/text.h"
#include "formats/sokoban/slc.h"
#include "formats/web-page.h"
#include "formats/xml-stream.h"
#include "model/elements.h"

#include <stdio.h>
#include <string.h>

/*
 * Matches the start of JSON, PDF and RTF files, whose lines might otherwise be mistaken for a
 * board.
 */
#define OTHER_START "\\A(\\xef\\xbb\\xbf)?\\s*(\\{\\s*[\"}]|\\[\\s*[\\[{\"]|%PDF-|\\{\\\\rtf)"

#define OUR_START_TAG "<(level|library|game|" QP_SLC_ROOT ")[\\s>]"
#define OPEN_TAG_AT_END "<\\w+\\s*\\z"
#define XML_START "\\A(\\xef\\xbb\\xbf|\\xff\\xfe|\\xfe\\xff\\x00)?\\s*<"

static bool is_named_as_text(const char *path)
{
    return qp_text_has_any_suffix(path, (const char *[]){".xsb", ".sok", ".txt", ".hsb", NULL});
}

static bool is_named_as_xml(const char *path)
{
    return qp_text_has_any_suffix(path, (const char *[]){".xml", ".slc", NULL});
}

/* Searches the first `most` bytes. */
static bool matches(GBytes *bytes, gsize most, const char *pattern, GRegexCompileFlags flags)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | flags, 0, NULL);
    gsize size = MIN(g_bytes_get_size(bytes), most);

    return size > 0 &&
           g_regex_match_full(regex, g_bytes_get_data(bytes, NULL), (gssize)size, 0, 0, NULL, NULL);
}

static bool is_puzzlescript(GBytes *bytes)
{
    GRegexCompileFlags flags = G_REGEX_MULTILINE | G_REGEX_CASELESS;

    return matches(bytes, G_MAXINT, "^collisionlayers[ \\t\\r]*$", flags) &&
           matches(bytes, G_MAXINT, "^levels[ \\t\\r]*$", flags);
}

/*
 * A file of nothing but zeros does not count as binary: it is probably a level that a crash wiped.
 */
static bool is_binary(GBytes *bytes)
{
    return matches(bytes, BUFSIZ, "\\x00", 0) && matches(bytes, BUFSIZ, "[^\\x00]", 0) &&
           !matches(bytes, BUFSIZ, XML_START, 0);
}

QpFormat qp_format_detect(const char *path, GBytes *bytes)
{
    g_autofree char *root = qp_xml_root_name(bytes);

    if (g_strcmp0(root, qp_level_type.element) == 0 ||
        g_strcmp0(root, qp_library_type.element) == 0)
        return QP_FORMAT_LEVEL;
    if (g_strcmp0(root, qp_campaign_type.element) == 0)
        return QP_FORMAT_CAMPAIGN;
    if (qp_slc_name_is(root, QP_SLC_ROOT))
        return QP_FORMAT_SLC;
    if (g_strcmp0(root, "map") == 0)
        return QP_FORMAT_TILED_MAP;
    if (qp_bytes_start_web_page(bytes))
        return QP_FORMAT_WEB_PAGE;
    if (matches(bytes, BUFSIZ, OTHER_START, 0) || (root == NULL && is_puzzlescript(bytes)))
        return QP_FORMAT_UNKNOWN;
    if (is_named_as_text(path))
        return QP_FORMAT_TEXT;
    if (root != NULL)
        return is_named_as_xml(path) && matches(bytes, G_MAXINT, OPEN_TAG_AT_END, 0)
                   ? QP_FORMAT_TRUNCATED
                   : QP_FORMAT_UNKNOWN;

    bool is_xml =
        matches(bytes, BUFSIZ, "<\\?xml|" OUR_START_TAG, 0) || matches(bytes, BUFSIZ, XML_START, 0);
    return is_xml ? qp_format_without_boards(path, bytes) : QP_FORMAT_TEXT;
}

QpFormat qp_format_without_boards(const char *path, GBytes *bytes)
{
    bool is_ours = is_named_as_xml(path) || matches(bytes, BUFSIZ, OUR_START_TAG, 0);
    return is_ours && !is_binary(bytes) ? QP_FORMAT_LEVEL : QP_FORMAT_UNKNOWN;
}

/* Returns the first part of the message for an unknown format. */
static char *describe(const char *path, GBytes *bytes)
{
    g_autofree char *root = qp_xml_root_name(bytes);

    if (root != NULL)
        return g_strdup_printf(_("the root element is <%s>, but a level's is <level>"), root);
    if (!is_named_as_text(path) || matches(bytes, BUFSIZ, OTHER_START, 0) || is_puzzlescript(bytes))
        return g_strdup(_("the format of this file is unknown"));
    if (matches(bytes, G_MAXINT, "\\x00", 0))
        return g_strdup(
            _("it has NUL characters, so it is binary, or UTF-16 that needs --encoding UTF-16LE"));
    return g_strdup(_("there is no Sokoban board in this file"));
}

void qp_problems_add_unknown_format(QpProblems *problems, const char *path, GBytes *bytes)
{
    g_autofree char *cause = describe(path, bytes);

    qp_problems_add(problems, &qp_not_a_level_check, 0,
                    _("%s; Qipan reads its own levels, libraries and games (.xml), packs (.qipan), "
                      "Sokoban files (.xsb, .sok, .txt, .hsb, .slc) and Tiled maps (.tmx)"),
                    cause);
}
