/* The platform of the programs that open windows. It adds text and sound to the native one. */
#pragma once

/* Call first in main(), before any thread is started. */
void qp_desktop_platform_install(void);

/* Closes the audio device. Call before the program exits. */
void qp_desktop_platform_shut_down(void);
