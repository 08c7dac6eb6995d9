/* Shorthand for the tables that describe records. */
#pragma once

#include "base/limits.h"

/* FIELD describes an attribute that has the same name as its member, and FIELD_AS any other. */
#define FIELD(Type, member, field_kind) FIELD_AS(#member, Type, member, field_kind)
#define FIELD_AS(attribute, Type, member, field_kind) \
    .name = (attribute), .kind = QP_FIELD_##field_kind, .offset = offsetof(Type, member)

#define NUMBER(Type, member, least, usual) \
    FIELD(Type, member, INTEGER), .min = (least), .max = QP_MAX_STAT, .default_value = (usual)
#define REFERENCE(Type, member, name) FIELD(Type, member, REFERENCE), .refers_to = &qp_##name##_type
#define SAVED_AS FIELD_AS("saved-as", QpNamed, saved_as, WORD)

#define KEYWORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define CHILDREN(...) ((const QpRecordType *const[]){__VA_ARGS__, NULL})

#define NEEDS(feature) .needs = QP_FEATURE_##feature
