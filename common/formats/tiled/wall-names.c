#include "formats/tiled/wall-names.h"

#include <glib.h>

#define WALL_WORD "\\b(wall|collision|collider|obstacle)s?( ?(layer|tile|object|shape|map)s?)?\\b"

/*
 * Matches names that mention walls but mean something else, such as "No collision" or "Wall
 * shadows".
 */
#define DENIAL                                                                              \
    "\\b(no|non|not|without|above|over|behind|below|under)( the)? " WALL_WORD "|" WALL_WORD \
    " (off|disabled)\\b|\\b(shadow|deco|decor|decoration|decal|paper)s?\\b"

/*
 * Returns the text as lower-case words with spaces between: "mapCollision_2" becomes "map
 * collision".
 */
static char *split_into_words(const char *text)
{
    GString *words = g_string_new(NULL);
    gunichar previous = ' ';

    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        bool starts_word = !g_unichar_isalpha(previous) ||
                           (g_unichar_islower(previous) && g_unichar_isupper(letter));
        previous = letter;
        if (!g_unichar_isalpha(letter))
            continue;
        if (starts_word && words->len > 0)
            g_string_append_c(words, ' ');
        g_string_append_unichar(words, g_unichar_tolower(letter));
    }
    return g_string_free(words, FALSE);
}

static const GRegex *compile_once(GRegex **regex, const char *pattern)
{
    if (g_once_init_enter(regex))
        g_once_init_leave(regex, g_regex_new(pattern, 0, 0, NULL));
    return *regex;
}

static bool means_walls(const char *text, const GRegex *pattern)
{
    static GRegex *denial;
    g_autofree char *words = text != NULL ? split_into_words(text) : NULL;

    return words != NULL && g_regex_match(pattern, words, 0, NULL) &&
           !g_regex_match(compile_once(&denial, DENIAL), words, 0, NULL);
}

bool qp_tmx_name_means_walls(const char *name)
{
    static GRegex *anywhere;
    return means_walls(name, compile_once(&anywhere, WALL_WORD));
}

bool qp_tmx_class_means_walls(const char *class)
{
    static GRegex *at_end;
    return means_walls(class, compile_once(&at_end, WALL_WORD "$"));
}
