/* Lets libxml2 read the Chinese, Japanese and Korean encodings in a browser. */
#pragma once

void qp_web_encodings_install(void);
