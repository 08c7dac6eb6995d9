/* Tiled maps for tests, in the scratch folder, and the real Tiled. */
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

/* Two tiles. A pixel's red and green say where in its tile it is, and its blue which tile. */
void put_sheet(int width, int height);

QpLevel *import_file(const char *name, QpProblems *problems);

/* `messages` must be among those reported; if it is empty, nothing may be. NULL allows any. */
QpLevel *import(const char *attributes, const char *body, const char *messages);

/* Takes the level. Its XML must have each of the parts. */
void assert_holds(QpLevel *level, const char *parts);

/* Returns false, with the test skipped, if Tiled is not installed. */
bool run_tiled(const char *command);

const guint8 *pixel_at(const QpRgbaImage *image, QpPoint share);

/* Takes the level. Rows have spaces between: "#" is impassable, "." passable and "_" no cell. */
void assert_walls(QpLevel *level, const char *rows);
