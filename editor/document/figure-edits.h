/* The edits of a card's <figure> that are more than setting one field. */
#pragma once

#include "document/record-path.h"

/*
 * Makes a card show a figure that can be composed, in place of its `model`. Unless it has one
 * already, that figure starts as the one that the card showed.
 */
void qp_card_compose_figure(QpLevel *level, const QpRecordPath *card_path);

/* Gives a creature its usual colours, since a tree in the colours of a tunic is no use to anyone.
 */
void qp_figure_reset_creature_colours(QpLevel *level, const QpRecordPath *figure_path);
