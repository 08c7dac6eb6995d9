/* The platform of the programs that open windows. */
#pragma once

/* Call first in main(). */
void qp_desktop_platform_install(void);
