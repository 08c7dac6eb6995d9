/*
 * A check is a kind of problem, with the name under which it is reported. The names are a public
 * contract, listed in docs/checks.md. Those that only one game type reports are in its folder.
 */
#pragma once

#include <stdbool.h>

typedef enum {
    QP_SEVERITY_ERROR,
    QP_SEVERITY_WARNING,
} QpSeverity;

typedef struct {
    const char *name;
    QpSeverity severity;
    bool concerns_solutions;
} QpCheck;

extern const QpCheck qp_no_files_check;
extern const QpCheck qp_unreadable_check;
extern const QpCheck qp_malformed_xml_check;
extern const QpCheck qp_entity_declaration_check;
extern const QpCheck qp_limit_check;
extern const QpCheck qp_not_a_level_check;
extern const QpCheck qp_newer_format_check;
extern const QpCheck qp_unknown_rules_check;
extern const QpCheck qp_unknown_element_check;
extern const QpCheck qp_unknown_attribute_check;
extern const QpCheck qp_missing_attribute_check;
extern const QpCheck qp_bad_value_check;
extern const QpCheck qp_bad_structure_check;
extern const QpCheck qp_ragged_row_check;
extern const QpCheck qp_value_range_check;
extern const QpCheck qp_duplicate_id_check;
extern const QpCheck qp_duplicate_symbol_check;
extern const QpCheck qp_missing_reference_check;
extern const QpCheck qp_bad_include_check;
extern const QpCheck qp_include_cycle_check;
extern const QpCheck qp_bad_skill_check;
extern const QpCheck qp_bad_card_check;
extern const QpCheck qp_bad_objective_check;
extern const QpCheck qp_bad_event_check;
extern const QpCheck qp_runaway_skills_check;
extern const QpCheck qp_unknown_symbol_check;
extern const QpCheck qp_off_board_check;
extern const QpCheck qp_blocked_cell_check;
extern const QpCheck qp_overlap_check;
extern const QpCheck qp_bad_shape_check;
extern const QpCheck qp_bad_sides_check;
extern const QpCheck qp_wrong_game_check;
extern const QpCheck qp_bad_board_check;
extern const QpCheck qp_bad_map_check;
extern const QpCheck qp_bad_pack_check;
extern const QpCheck qp_bad_model_check;
extern const QpCheck qp_missing_level_check;
extern const QpCheck qp_illegal_action_check;
extern const QpCheck qp_solution_fails_check;
extern const QpCheck qp_win_rate_check;
extern const QpCheck qp_unsolvable_check;
extern const QpCheck qp_unsolved_check;
extern const QpCheck qp_empty_skill_check;
extern const QpCheck qp_no_effect_check;
extern const QpCheck qp_empty_event_check;
extern const QpCheck qp_dead_event_check;
extern const QpCheck qp_not_in_model_check;
extern const QpCheck qp_missing_art_check;
extern const QpCheck qp_missing_sound_check;
extern const QpCheck qp_no_solution_check;
extern const QpCheck qp_scripted_only_check;
extern const QpCheck qp_stale_solution_check;
extern const QpCheck qp_unmet_par_check;
extern const QpCheck qp_unreachable_objective_check;
extern const QpCheck qp_unused_definition_check;
extern const QpCheck qp_outdated_translation_check;
extern const QpCheck qp_left_out_check;
extern const QpCheck qp_outside_art_check;
