/*
 * Draws into the page's one WebGL canvas, which shows either the board or a briefing's preview of
 * its level.
 */
#pragma once

/* Draws the scenes again, with any art that has been decoded since. */
void qp_web_scenes_refresh_art(void);
