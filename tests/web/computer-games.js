// The games that the computer plays against itself, for the tests and the benchmark.
import { samples, shippedGame } from "./browser.js";

const [easy, normal, hard] = [0, 1, 2];

export const computerGames = [
    { name: "Tactics on squares, easy", folder: samples, level: 1, strength: easy },
    { name: "Tactics on hexes, hard", folder: samples, level: 2, strength: hard },
    { name: "Tactics with events and skills", folder: samples, level: 3, strength: normal },
    { name: "Tactics with cards, hard", folder: samples, level: 4, strength: hard },
    {
        name: "the last battle of The Lantern Road",
        folder: shippedGame("lantern-road"),
        level: 8,
        strength: normal,
    },
    { name: "classic Reversi, hard", folder: samples, level: 11, strength: hard },
    { name: "a duel on squares", folder: samples, level: 12, strength: normal },
    { name: "a duel on hexes, hard", folder: samples, level: 13, strength: hard },
];

/** Gives the first side to the computer, and reads any dialogue until the match is over. */
export async function letComputerPlay(game, strength) {
    await game.begin();
    await game.chooseFromMenu("options_button", "difficulty", strength);
    await game.chooseFromMenu("options_button", "computer", 0);
    for (;;) {
        await game.waitFor('[data-id="next_line_button"], [data-id="result_box"]');
        if (await game.has("result_box")) return;
        await game.press("next_line_button");
    }
}
