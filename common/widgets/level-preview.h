/* A still picture of a level at its start, drawn as it is in play. */
#pragma once

#include "rules/setup.h"

#include <gtk/gtk.h>

#define QP_TYPE_DIORAMA (qp_diorama_get_type())
G_DECLARE_FINAL_TYPE(QpDiorama, qp_diorama, QP, DIORAMA, GtkWidget)

void qp_diorama_show(QpDiorama *self, const QpSetup *setup);
