#include "support/minefields.h"

#include "support/levels.h"

QpLevel *minefield(const char *effect, const char *grid, const char *rows, const char *body)
{
    g_auto(GStrv) lines = g_strsplit(rows, " ", -1);
    g_autofree char *joined = g_strjoinv("</row><row>", lines);
    g_autofree char *xml = g_strdup_printf(
        "<level format='1' rules='tactics'><terrain id='lawn' pattern='spikes'/><terrain id='mud' "
        "cost='2'/><terrain id='rock' passable='false'/><terrain id='odd'><knows skill='odd'/>"
        "</terrain><terrain id='pit'><knows skill='pit'/></terrain>"
        "<skill id='odd' on='entered'>%s</skill><skill id='pit' on='entered'><damage amount='5'/>"
        "</skill><skill id='sick' on='turn-end'><damage amount='1'/></skill>"
        "<skill id='slow' on='always'><modify stat='speed' amount='-1'/></skill>"
        "<skill id='keen' on='always'><modify stat='attack' amount='1'/></skill>"
        "<card id='scout' hp='8' attack='1' speed='2'/><card id='post' hp='1'/><board grid='%s'>"
        "<legend symbol='.' terrain='lawn'/><legend symbol=',' terrain='mud'/><legend symbol='#' "
        "terrain='rock'/><legend symbol='^' terrain='odd'/><legend symbol='!' terrain='pit'/>"
        "<row>%s</row></board><side id='a'/><side id='b'/>%s</level>",
        effect, grid, joined, body);
    return level_from_xml(xml);
}

QpLevel *random_minefield(guint32 seed, const char *body)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    char rows[] = "..... ..... ..... ..... .....";

    for (char *cell = rows + 1; *cell != '\0'; cell++) {
        if (*cell == '.' && cell != rows + 16)
            *cell = "......,#^^!"[g_rand_int_range(random, 0, 11)];
    }
    return minefield("<damage amount='2'/>", seed % 2 ? "hex" : "square", rows, body);
}
