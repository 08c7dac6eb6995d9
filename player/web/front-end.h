/* The page's one session. */
#pragma once

#include "play/session.h"

QpSession *qp_web_session(void);
QpViewport *qp_web_viewport(void);
