/* A campaign of two short duels in the scratch folder, and the moves that tests play in it. */
#pragma once

#include "support/levels.h"
#include "support/scenarios.h"
#include "support/sessions.h"

#define DUEL "<unit at='0,0' card='knight' side='a'/><unit at='1,0' card='dummy' side='b'/>"

/* The first level awards two archers, and the second has room for one more card in its deck. */
static inline void write_campaign(const char *attributes)
{
    g_autofree char *first = scenario_xml("square", "...", DUEL "<award card='archer' count='2'/>");
    g_autofree char *plain = scenario_xml(
        "square", "...", DUEL "<deck id='d' order='listed'><entry ref='knight'/></deck>");
    g_autofree char *second =
        replaced(plain, "<side id='a'/>", "<side id='a' deck='d' choose='2' hand='9'/>");
    g_autofree char *campaign =
        g_strdup_printf("<game format='1' id='g' title='Saga' ending='Peace.' %s><level id='one' "
                        "href='1.xml' briefing='Go.'/><level id='two' href='2.xml'/></game>",
                        attributes);

    put("1.xml", first);
    put("2.xml", second);
    put("game.xml", campaign);
}

static inline void win(User *user)
{
    click_cell(user, (QpCell){0, 0}, QP_MODIFIER_NONE);
    click_cell(user, (QpCell){1, 0}, QP_MODIFIER_NONE);
    click_cell(user, (QpCell){1, 0}, QP_MODIFIER_NONE);
}

static inline void end_turn(User *user)
{
    press(user, "end_turn_button");
    press(user, "end_turn_button");
}
