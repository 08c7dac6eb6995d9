/* The few texts that the script shows by itself, so that they are translated with all the others.
 */
#include "base/i18n.h"
#include "host.h"
#include "return-value.h"

/* Returns Texts, as script/screen.ts declares it. */
QP_WEB_EXPORT const char *qp_web_texts(void)
{
    static const struct {
        const char *key, *text;
    } texts[] = {
        {"board", N_("Board")},
        {"turn", N_("Turn the board")},
        {"topDown", N_("View from above")},
        {"fit", N_("Show the whole board")},
        {"close", N_("Close")},
        {"fewer", N_("One fewer")},
        {"more", N_("One more")},
        {"licences", N_("Licences")},
        {"drop", N_("Drop a pack, a level, a game’s folder or a Sokoban file to play it")},
        {"unreadable", N_("The browser could not read the file")},
        {"missingHeading", N_("Some files are missing")},
        {"missing",
         N_("Drop the game’s whole folder on the page, or choose all of its files together.")},
        {"oneGameHeading", N_("This page plays only its own game")},
        {"oneGame", N_("You can drop a progress file (.json) on it, but not another game.")},
        {"noStorageHeading", N_("Your progress will not be kept")},
        {"noStorage", N_("This browser does not let the page store anything. You can play on, and "
                         "keep your progress with “Save Progress to a File” in the menu. A site "
                         "that embeds the game may block that too.")},
        {"noWebGlHeading", N_("This game needs WebGL 2")},
        {"noWebGl",
         N_("This browser does not have it, or has it turned off. Turn on graphics "
            "acceleration in its settings, or use a recent Chrome, Edge, Firefox or Safari.")},
        {"contextLost", N_("The browser has paused the graphics. If the board does not come back, "
                           "reload the page to go on from your last saved position.")},
        {"crashHeading", N_("The game has stopped")},
        {"crash", N_("Reload the page to go on from your last saved position.")},
    };
    json_t *object = json_object();

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        json_object_set_new(object, texts[i].key, json_string(_(texts[i].text)));
    return qp_web_return_json(object);
}
