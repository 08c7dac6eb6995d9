/* Writes the tileset image of an exported map, and detects whether it has been repainted. */
#pragma once

#include "base/rgba-image.h"
#include "formats/output.h"

/* Returns a checksum of an image. It ignores the colour of fully transparent pixels. */
char *qp_tmx_pixel_checksum(const QpRgbaImage *image);

/* Adds the image as a side file of the map. It may replace that map's own unedited image. */
void qp_tmx_add_tileset_image(QpOutput *output, const char *map_path, const char *name,
                              const QpRgbaImage *sheet);
