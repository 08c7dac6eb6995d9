#include "model/clip-names.h"

#include "model/fields.h"

static const QpField fields[] = {
    {FIELD(QpClipNames, idle, TEXT)},   {FIELD(QpClipNames, walk, TEXT)},
    {FIELD(QpClipNames, attack, TEXT)}, {FIELD(QpClipNames, hit, TEXT)},
    {FIELD(QpClipNames, fall, TEXT)},   {NULL},
};
const QpRecordType qp_clip_names_type = {"clips", sizeof(QpClipNames), fields,
                                         .is_only_look = true};
