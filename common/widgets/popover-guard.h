/* Keeps a window from ignoring all input after a widget is removed while its popover is open. */
#pragma once

/* Guards every popover from now on. */
void qp_popover_guard_install(void);
