/*
 * The list of game types. The build defines QP_GAMES as GAME(name) for each folder that is listed
 * in meson.build here. That folder defines qp_NAME_game_type.
 */
#include "model/game-type.h"

#define GAME(name) extern const QpGameType qp_##name##_game_type;
QP_GAMES
#undef GAME

#define GAME(name) &qp_##name##_game_type,
const QpGameType *const qp_game_types[] = {QP_GAMES NULL};
