/* Gathers what a web page holds of a game, a level or a Sokoban collection. */
#pragma once

#include "formats/pack.h"
#include "formats/web-page.h"

/* Reads the source's files again, and fills in `content`. The source must not be a library. */
bool qp_page_content_gather(const QpCollection *source, QpPackOptions options,
                            QpPageContent *content, GError **error);
