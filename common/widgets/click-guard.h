/* Keeps GTK from dropping a click that is released while the layout changes. */
#pragma once

/* Guards every window that is made from now on. */
void qp_click_guard_install(void);
