/* The parts of tables that skills and events have in common. */
#pragma once

#include "model/fields.h"
#include "model/skill.h"

extern const char *const qp_whose_keywords[];
extern const QpRecordType qp_compare_type, qp_has_tag_type, qp_chance_type, qp_all_type,
    qp_any_type, qp_not_type;
extern const QpRecordType *const qp_conditions[];

#define CONDITION_TYPES \
    &qp_compare_type, &qp_has_tag_type, &qp_chance_type, &qp_all_type, &qp_any_type, &qp_not_type

/* The first members of a clause's record type. The last arguments are its fields. */
#define CLAUSE_OF(Type, element, kind, nested, ...) \
    element, sizeof(Type), (const QpField[]){__VA_ARGS__}, nested, .variant = (kind)

#define STAT                                                                            \
    {                                                                                   \
        FIELD(QpClause, stat, KEYWORD), .required = true, .keywords = qp_stat_keywords, \
                                        .keyword_needs = qp_stat_needs                  \
    }
#define CHOICE(name, ...) \
    FIELD_AS(name, QpClause, choice, KEYWORD), .keywords = KEYWORDS(__VA_ARGS__)
#define CHANCE(attribute) FIELD_AS(attribute, QpClause, chance, INTEGER), .max = 100
#define AMOUNT(usual)                                                                              \
    {NUMBER(QpClause, amount, -QP_MAX_STAT, usual)}, {NUMBER(QpClause, percent, -QP_MAX_STAT, 0)}, \
        {FIELD(QpClause, of, KEYWORD), .default_value = QP_STAT_DAMAGE,                            \
         .keywords = qp_stat_keywords, .keyword_needs = qp_stat_needs},                            \
    {                                                                                              \
        FIELD(QpClause, whose, KEYWORD), .keywords = qp_whose_keywords                             \
    }
#define GRANTED                                                                             \
    {REFERENCE(QpClause, skill, skill), .required = true}, {NUMBER(QpClause, turns, 1, 1)}, \
    {                                                                                       \
        CHANCE("chance"), .default_value = 100                                              \
    }
#define REMOVED                          \
    {REFERENCE(QpClause, skill, skill)}, \
    {                                    \
        FIELD(QpClause, tag, WORD)       \
    }
#define REFRESHED                         \
    {                                     \
        CHOICE("what", "turn", "reloads") \
    }
