/* The labels of the parts of a figure, and of the shipped models. Both functions translate. */
#pragma once

/* Returns NULL for a word that is not an attribute or a keyword of <figure>. */
const char *qp_figure_label(const char *word);

/* Returns the name itself if no shipped model has it. */
const char *qp_shipped_model_label(const char *name);
