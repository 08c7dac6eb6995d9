/* The saved stamps that suit the current level, under the palette. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_STAMP_RACK (qp_stamp_rack_get_type())
G_DECLARE_FINAL_TYPE(QpStampRack, qp_stamp_rack, QP, STAMP_RACK, GtkBox)

/* Adds the action "save-stamp" to its window. */
void qp_stamp_rack_follow(QpStampRack *self, QpBench *bench);
