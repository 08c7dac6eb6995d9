// Shows that the browser's rules and computer give exactly the results of the native build.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { exportPage, launchBrowser, nativeResult, phone, samples, shippedGame } from "./browser.js";
import { computerGames, letComputerPlay } from "./computer-games.js";
import { GamePage } from "./game-page.js";

const browser = await launchBrowser();
after(() => browser.close());

for (const folder of [samples, ...readdirSync(shippedGame("")).map(shippedGame)]) {
    test(`every solution of ${basename(folder)}`, async (t) => {
        const game = await GamePage.open(t, browser, exportPage(folder));
        const ends = await game.probe("solutions");
        const levels = readdirSync(folder).filter((name) => name.endsWith(".level.xml"));
        const written = levels.flatMap(
            (name) => readFileSync(join(folder, name), "utf8").match(/<solution\b/g) ?? [],
        );

        assert.deepEqual(
            ends.map(({ status }) => status),
            written.map(() => "won"),
        );
        assert.deepEqual(ends, nativeResult("solutions", folder));
    });
}

for (const { name, folder, level, strength } of computerGames) {
    test(`the computer plays ${name}`, async (t) => {
        const game = await GamePage.open(t, browser, exportPage(folder), {
            size: phone,
            hash: `#level=${level}`,
        });

        await letComputerPlay(game, strength);
        assert.deepEqual(await game.probe("match"), nativeResult("computer", folder, level, strength).match);
    });
}

test("a solution is watched to its end, and is not reported as the player's win", async (t) => {
    const path = join(samples, "loading-bay.level.xml");
    const { end } = nativeResult("steps", path, 1);
    const game = await GamePage.open(t, browser, exportPage(path), { size: phone, isAnimated: true });

    await game.press("watch_button");
    await game.waitFor('[data-id="result_box"]');
    assert.deepEqual(await game.probe("match"), end);
    assert.equal(await game.bodyData("status"), "playing");
});

test("hints lead to a win", async (t) => {
    const game = await GamePage.open(t, browser, exportPage(join(samples, "bee-cellar.level.xml")), {
        size: phone,
    });

    while ((await game.bodyData("status")) === "playing") {
        await game.press("hint_button");
        await game.waitUntil(
            () => document.querySelector('[data-id="hint_button"]').textContent === "Play It",
        );
        await game.press("hint_button");
        await game.waitUntilStill();
    }
    assert.match(await game.text("result_box"), /Solved[^]*You had a hint/);
});
