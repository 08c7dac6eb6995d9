/* Makes Enter choose the row of a drop-down list that Tab has moved the focus to. */
#pragma once

/* Guards every drop-down list from now on. */
void qp_drop_down_guard_install(void);
