/* Has the browser decode a game's art. */
#pragma once

/* Returns a data: URL with an image file's contents, or NULL if it is not an image. */
char *qp_web_image_url(const char *path);

/* Makes qp_image_of() load through the browser. Art is a placeholder until it has been decoded. */
void qp_web_images_install(void);
