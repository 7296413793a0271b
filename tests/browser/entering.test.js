// The editor shows what it holds, and loses nothing.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  buttonNamed,
  cardsIn,
  followLink,
  goBack,
  handsOn,
  inAddress,
  isInSight,
  keyOf,
  openGame,
  playsThat,
  pointOn,
  settled,
  tap,
  tapCards,
  verdictOn,
} from "./actions.js";
import { DESKTOP, PHONE, STOPPED, withPage } from "./harness.js";
import { cutOff } from "./replies.js";

function choiceIn(page, group, name) {
  return page.getByRole("radiogroup", { name: group }).getByLabel(name);
}

async function solve(page) {
  await tap(buttonNamed(page, "Solve"));
  await settled(page);
}

test("cards that the deck has run out of are refused with the reason, until one is taken back", () =>
  withPage(PHONE, async (page) => {
    await tapCards(page, "9R99");
    await tap(page.locator('[data-field="B"] .no-cards'));
    await tapCards(page, "99");
    const disabled = page.locator(".key[data-unfit]");
    assert.match(await page.getByRole("alert").textContent(), /^Too many 9s: that makes 5/);
    assert.deepEqual([await disabled.allTextContents(), await cardsIn(page, "B")], [["9", "R"], "9"]);

    await tap(page.locator('[data-field="A"] .card').last());
    assert.equal(await cardsIn(page, "A"), "999R", "the first tap only chooses the hand");
    await tap(buttonNamed(page, "Remove big joker"));
    await tap(buttonNamed(page, "Remove the last card"));
    assert.deepEqual([await cardsIn(page, "A"), await disabled.count()], ["99", 0]);
  }));

test("a reload keeps the cards, the chosen hand, and which card came last", () =>
  withPage(PHONE, async (page) => {
    await followLink(page, "A=9&edit=1");
    await tap(buttonNamed(page, "Next: Opponent"));
    await tapCards(page, "K3");
    await page.reload();
    await tap(buttonNamed(page, "Remove the last card"));
    assert.deepEqual([await cardsIn(page, "A"), await cardsIn(page, "B")], ["9", "K"]);
  }));

test("typed cards show as the server read them, and can be mixed with taps", () =>
  withPage(PHONE, async (page) => {
    await page.getByLabel("Cards: You").fill("♠10，３、３ k 大王");
    await buttonNamed(page, "Remove big joker").waitFor();
    assert.equal(await cardsIn(page, "A"), "33TKR");
    await tapCards(page, "r");
    await page.getByLabel("Cards: Opponent").fill("a a 0");
    await solve(page);
    assert.deepEqual([await inAddress(page, "A"), await inAddress(page, "B")], ["33TKrR", "TAA"]);
  }));

test("a tap shows at once and counts once, even while typed text is unread and the server is away", () =>
  withPage(STOPPED, async (page) => {
    const reconnect = await cutOff(page);
    await page.getByLabel("Cards: You").fill("♠3 ♥10");
    await tap(buttonNamed(page, "Remove the last card"));
    await tapCards(page, "KTr");
    assert.equal(await page.locator('[data-field="A"] .no-cards').textContent(), "Not read yet: ♠3 K 10 小王");
    await tap(buttonNamed(page, "Next: Opponent"));
    await tapCards(page, "44");
    assert.equal(await cardsIn(page, "B"), "44");
    await reconnect();
    await solve(page);
    assert.deepEqual(await handsOn(page), ["3TKr", "44"]);
  }));

test("a tapped joker stays what it is, whatever is typed in the other hand", () =>
  withPage(PHONE, async (page) => {
    await tapCards(page, "3r");
    await page.getByLabel("Cards: Opponent").fill("B 4");
    await solve(page);
    assert.deepEqual(await handsOn(page), ["3r", "4R"]);
  }));

test("Backspace takes typed cards from the end of the text", () =>
  withPage(PHONE, async (page) => {
    for (const [typed, ...left] of [
      ["K 10 3", "TK", "K"],
      ["k03", "TK", "K"],
      ["2 大王 ３ 小王", "32R", "2R", "2"],
      ["SA HK D4", "KA", "A"],
    ]) {
      await page.getByLabel("Cards: You").fill(typed);
      await page.locator('[data-field="A"] button.card').first().waitFor();
      for (const cards of left) {
        await tap(buttonNamed(page, "Remove the last card"));
        assert.equal(await cardsIn(page, "A"), cards, typed);
      }
    }
  }));

test("pasted lines fill a hand each, or are refused, and are never joined", () =>
  withPage(PHONE, async (page) => {
    const paste = async (text, query = "edit=1") => {
      await followLink(page, query);
      await page.getByLabel("Cards: You").focus();
      await page.keyboard.insertText(text);
      return page.locator(".field textarea").evaluateAll((fields) => fields.map((field) => field.value));
    };
    assert.deepEqual(await paste("345\r\n6 10\r\n"), ["345", "6 10"]);
    assert.deepEqual(await paste("34\t56\t78"), ["34", "56", "78"]);
    assert.deepEqual(await paste("345\n"), ["345", ""]);
    assert.deepEqual(await paste("3\n4\n10\nK\n"), ["3 4 10 K", ""]);
    assert.deepEqual(await paste("34\n56", "B=K&edit=1"), ["34 / 56", "K"]);
    await tap(buttonNamed(page, "Solve"));
    assert.match(await page.locator("#fault-A").textContent(), /more than one hand/);
  }));

test("long text is read to its end, or refused whole", () =>
  withPage(PHONE, async (page) => {
    const field = page.getByLabel("Cards: You");
    await field.fill(`3${" ".repeat(300)}K`);
    await buttonNamed(page, "Remove K").waitFor();
    await field.fill(`3${" ".repeat(20_000)}K`);
    await page.reload();
    assert.equal(
      await page.locator("#fault-A").textContent(),
      "This text has 20002 characters, and a field takes 500.",
    );
    assert.equal((await field.inputValue()).length, 20_002);
  }));

test("a choice stays under the finger, whatever it changes above itself", async () => {
  for (const device of [PHONE, DESKTOP])
    await withPage(device, async (page) => {
      await followLink(page, "A=3&B=4&edit=1");
      await tap(page.getByText("Banned: nothing"));
      for (const name of ["Trio + pair", "Plane + solos", "Four + pairs", "Rocket", "There is a play on the table"]) {
        const before = await pointOn(page.getByLabel(name));
        await tap(page.getByLabel(name));
        assert.ok(Math.abs((await pointOn(page.getByLabel(name))).y - before.y) <= 1, name);
      }
    });
});

test("a fault across three hands is in sight as it is typed, and marks the hands", () =>
  withPage(PHONE, async (page) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await followLink(page, "A=999&B=3&C=&edit=1");
    await page.getByLabel("Cards: Peasant 2").fill("99");
    assert.ok(await isInSight(page.locator("#fault")));
    assert.equal(await page.locator('#field-A[aria-invalid="true"], #field-C[aria-invalid="true"]').count(), 2);
    await page.setViewportSize(PHONE.viewport);
  }));

test("while one hand has an error, the other is drawn, tapped and counted against the deck", () =>
  withPage(PHONE, async (page) => {
    await followLink(page, "A=3&B=4&edit=1");
    const [mine, theirs] = [page.getByLabel("Cards: You"), page.getByLabel("Cards: Opponent")];
    await mine.fill("3 10 !");
    await page.locator('[data-field="A"] .fault').waitFor();
    assert.equal(await cardsIn(page, "A"), "");
    await tap(buttonNamed(page, "Remove the last card"));
    await tapCards(page, "5");
    assert.deepEqual([await mine.inputValue(), await mine.getAttribute("aria-invalid")], ["3 10 !", "true"]);

    await theirs.fill("9 9 9 9 10");
    await buttonNamed(page, "Remove 10").waitFor();
    assert.equal(await keyOf(page, "9").getAttribute("data-unfit"), "");
    await tap(buttonNamed(page, "Remove the last card"));
    await tapCards(page, "Q");
    assert.deepEqual([await theirs.inputValue(), await cardsIn(page, "B")], ["9999Q", "9999Q"]);

    await mine.fill("3 10");
    await buttonNamed(page, "Remove 10").waitFor();
    assert.deepEqual([await page.getByRole("alert").count(), await mine.getAttribute("aria-invalid")], [0, "false"]);
  }));

test("a joker and then a jack are two cards when tapped, and are asked about when typed", () =>
  withPage(PHONE, async (page) => {
    await followLink(page, "B=3&edit=1");
    await tapCards(page, "RJ");
    await solve(page);
    assert.deepEqual(await handsOn(page), ["JR", "3"]);
    await tap(buttonNamed(page, "Edit"));
    await page.getByLabel("Cards: You").fill("RJ");
    assert.match(await page.locator('[data-field="A"] .fault').textContent(), /one joker, or a joker and a jack/);
  }));

test("three hands, the turn and the play on the table reach the solver", () =>
  withPage(PHONE, async (page) => {
    await tap(page.getByLabel("3 hands"));
    await page.getByLabel("Cards: Landlord").fill("4");
    await page.getByLabel("Cards: Peasant 1").fill("35");
    await page.getByLabel("Cards: Peasant 2").fill("6K");
    await tap(choiceIn(page, "To play", "Peasant 2"));
    await tap(page.getByLabel("There is a play on the table"));
    await tapCards(page, "Q");
    await tap(choiceIn(page, "Played by", "Landlord"));
    await solve(page);
    assert.equal(await verdictOn(page), "The peasants win");
    assert.deepEqual([await playsThat(page, "win"), await playsThat(page, "loss")], [["K"], ["pass"]]);
    assert.match(await page.locator(".middle").textContent(), /^Landlord playedQ/);
  }));

test("a choice and its opposite leave the deal as it was, even with a reload between them", () =>
  withPage(PHONE, async (page) => {
    const deal = "v=1&A=3&B=4&C=5&rules=6&ban=bomb&turn=C&last=7&by=A&edit=1";
    const isUnchanged = async (what) => assert.equal(await page.evaluate(() => location.search), `?${deal}`, what);
    await followLink(page, deal);
    await tap(page.getByLabel("2 hands"));
    assert.deepEqual([await inAddress(page, "C"), await inAddress(page, "rules")], [null, "5"]);
    await page.reload();
    await tap(page.getByLabel("Real game"));
    await tap(page.getByLabel("3 hands"));
    await isUnchanged("the number of hands");
    await page.getByLabel("Rules", { exact: true }).selectOption("1");
    assert.equal(await inAddress(page, "ban"), null);
    await page.getByLabel("Rules", { exact: true }).selectOption("6");
    await isUnchanged("the bans");
    await tap(page.getByLabel("There is a play on the table"));
    await tap(page.getByLabel("There is a play on the table"));
    await isUnchanged("the play to beat");
    for (const seat of ["Landlord", "Peasant 1", "Peasant 2"]) await tap(choiceIn(page, "To play", seat));
    await isUnchanged("the turn");
    await tap(buttonNamed(page, "Clear: Peasant 1"));
    assert.equal(await cardsIn(page, "B"), "");
    await tap(buttonNamed(page, "Undo clearing: Peasant 1"));
    await isUnchanged("the bin");
  }));

test("rules and bans change the legal plays, and are named beside Solve and the verdict", () =>
  withPage(PHONE, async (page) => {
    const named = page.locator(".unusual p");
    await openGame(page, "A=33344&B=5");
    assert.deepEqual([(await playsThat(page, "win")).includes("33344"), await named.count()], [true, 0]);
    await tap(buttonNamed(page, "Edit"));
    await tap(page.getByText("Banned: nothing"));
    await tap(page.getByLabel("Trio + pair"));
    await solve(page);
    assert.deepEqual(await playsThat(page, "win"), ["33", "44", "333", "3334"]);
    assert.deepEqual([await named.textContent(), await isInSight(named)], ["Banned: Trio + pair", true]);
    await tap(buttonNamed(page, "New deal"));
    assert.deepEqual([await named.textContent(), await isInSight(named)], ["Banned: Trio + pair", true]);
    await tap(buttonNamed(page, "Reset rules"));
    assert.deepEqual([await inAddress(page, "ban"), await named.count()], [null, 0]);
  }));

test("a new deal does not take on the rules of an example", () =>
  withPage(PHONE, async (page) => {
    await tap(page.getByRole("button", { name: "with a joker" }));
    assert.equal(await page.locator(".verdict .unusual").textContent(), "Rule 1: solos only");
    await tap(buttonNamed(page, "New deal"));
    assert.equal(await inAddress(page, "rules"), null);
  }));

test("whatever stops Solve is brought into sight", () =>
  withPage(PHONE, async (page) => {
    const fault = page.locator(".fault");
    await followLink(page, "A=3&B=4&C=5&last=67&rules=pagat&edit=1");
    await tap(buttonNamed(page, "Solve"));
    assert.deepEqual([await fault.textContent(), await isInSight(fault)], ["A pair is two cards of one rank.", true]);
    await followLink(page, "B=4&C=5&last=6&edit=1");
    await page.evaluate(() => scrollTo(0, 400));
    await tap(buttonNamed(page, "Solve"));
    assert.deepEqual([await fault.textContent(), await isInSight(fault)], ["Add at least one card.", true]);
  }));

test("the plays of an edited game are kept only if the user says so", () =>
  withPage(DESKTOP, async (page) => {
    await openGame(page, "A=345&B=67&plays=3,6");
    await tap(buttonNamed(page, "Edit"));
    await solve(page);
    assert.deepEqual(await handsOn(page), ["345", "67"]);
    await goBack(page);
    await tap(page.getByLabel("Keep the 2 plays made so far"));
    await tapCards(page, "K");
    await solve(page);
    assert.deepEqual(await handsOn(page), ["45K", "7"]);
  }));

test("every example is what its caption says", () =>
  withPage(DESKTOP, async (page) => {
    const expected = [
      ["Warm-up", "You win", 1],
      ["Endgame like", "You win", 1],
      ["Expert", "You win", 1],
      ["Three hands", "The landlord wins", 1],
      ["Solos only no way", "The opponent wins", 0],
      ["Solos only, with a joker", "You win", 1],
    ];
    assert.equal(await page.locator(".example").count(), expected.length);
    for (const [name, verdict, wins] of expected) {
      await tap(page.getByRole("button", { name }));
      await settled(page);
      assert.deepEqual([await verdictOn(page), (await playsThat(page, "win")).length], [verdict, wins], name);
      await goBack(page);
    }
  }));

test("a random deal has as many hands as were chosen", () =>
  withPage(DESKTOP, async (page) => {
    await page.route("**/solve", () => {});
    await tap(page.getByLabel("3 hands"));
    await tap(buttonNamed(page, "Random full deal"));
    const sizes = (await handsOn(page)).map((hand) => hand.length);
    assert.deepEqual(sizes, [20, 17, 17]);
  }));
