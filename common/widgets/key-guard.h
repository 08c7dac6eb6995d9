/* Keeps GTK from dropping a key that is pressed just after the focused widget has gone. */
#pragma once

/* Guards every window from now on. */
void qp_key_guard_install(void);
