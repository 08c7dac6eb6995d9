/* Helpers that write and import Tiled maps in the scratch folder, and run the real Tiled. */
#pragma once

#include "base/rgba-image.h"
#include "formats/tiled/matrix.h"
#include "model/level.h"

#define SQUARE "orientation='orthogonal' tilewidth='32' tileheight='32' "
#define TILESET(size)                                                     \
    "<tileset firstgid='1' name='t' " size "><image source='sheet.png'/>" \
    "<tile id='0' type='deep mud'><properties><property name='Cost' "     \
    "value='3'/></properties></tile>"                                     \
    "<tile id='1' class='wall'/></tileset>"
#define SQUARE_TILES TILESET("tilewidth='32' tileheight='32'")
#define PROPERTY(name, value) \
    "<properties><property name='" name "' value='" value "'/></properties>"
#define CSV(gids) "<layer><data encoding='csv'>" gids "</data></layer>"

/* Save and load an image in the scratch folder. */
void put_image(const char *name, const QpRgbaImage *image);
QpRgbaImage *get_image(const char *name);

/*
 * Writes sheet.png, with two tiles. A pixel's red and green give its place in the tile, and its
 * blue the tile.
 */
void put_sheet(int width, int height);

QpLevel *import_file(const char *name, QpProblems *problems);

/*
 * Imports a map. Each of `messages`, separated by "|", must be reported. "" allows no problem, and
 * NULL any.
 */
QpLevel *import(const char *attributes, const char *body, const char *messages);

/* Asserts that the level's XML contains each of `parts`, separated by "|", and frees the level. */
void assert_holds(QpLevel *level, const char *parts);

/* Returns false, with the test skipped, if Tiled is not installed. */
bool run_tiled(const char *command);

const guint8 *pixel_at(const QpRgbaImage *image, QpPoint share);

/*
 * Asserts the board, and frees the level. `rows` are separated by spaces: "#" is impassable, "."
 * passable and "_" no cell.
 */
void assert_walls(QpLevel *level, const char *rows);
