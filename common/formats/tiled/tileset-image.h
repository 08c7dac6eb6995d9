/* The tileset image of an exported map, and how to tell whether somebody has repainted it. */
#pragma once

#include "base/rgba-image.h"
#include "formats/output.h"

/* A checksum of what an image with alpha shows. The colour of a clear pixel does not count. */
char *qp_tmx_pixel_checksum(const QpRgbaImage *image);

/* Adds the image as a side file of the map. It may replace that map's own unedited image. */
void qp_tmx_add_tileset_image(QpOutput *output, const char *map_path, const char *name,
                              const QpRgbaImage *sheet);
