// The screen on which a deal is entered: the hands, the keypad and the button that solves. Nothing above the keypad
// changes its height, so the keys stay under the finger.
import { isFaultOf } from "../model/reading.js";
import { BID_CARDS } from "../model/rules.js";
import { hasSize, roomIn } from "../model/sizes.js";
import { text } from "../text/language.js";
import { bidAdviceView } from "./bidding.js";
import { badgeView, handView, nameOf, pileView, seatName } from "./cards.js";
import { button, html } from "./dom.js";
import { examplesView, puzzlesView } from "./examples.js";
import { faultView } from "./fault.js";
import { icon } from "./icons.js";
import { keypadView } from "./keypad.js";
import { keptPlaysView, modeView, rulesView, turnView, unusualRulesView } from "./options.js";
import { highestView, landlordView, leftView, mySeatView, realOptionsView } from "./real-options.js";

/** @import { Field } from "../model/draft.js" */
/** @import { Editor } from "../model/editor.js" */

/** @param {Editor} editor */
export function editorView(editor) {
  const { link, stage } = editor;
  const dealsItself = editor.draft.mode === "computer";
  const title = dealsItself ? text.computer.heading : stage ? text.editor.realTitle : text.editor.title;
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    proceed(editor);
  };
  const deal = html(
    "form.deal",
    { onsubmit },
    html("div.deal-head", {}, html("h2", { tabindex: -1 }, title), modeView(editor)),
    stage && mySeatView(editor),
    ...(dealsItself ? [invitationView(), undefined] : cardsView(editor)),
    stage === "bidding" ? highestView(editor) : stage === "midway" && leftView(editor),
    stage !== "bidding" && keptPlaysView(editor),
    stage === "bidding" ? bidView(editor) : html("div.go", {}, unusualRulesView(link), submitView(editor)),
    faultView(editor.refusal ?? editor.caller.trouble ?? editor.fault, "fault"),
  );
  const about = stage ? realOptionsView(editor) : !dealsItself && turnView(editor);
  return html(
    "main.editor",
    { "data-key": "editor", "data-scene": "editor" },
    html("div.column", {}, deal, html("section.panel.setup", {}, about, rulesView(editor))),
    html("div.column", {}, puzzlesView(editor), examplesView(editor)),
  );
}

/** The fields and the keypad. @param {Editor} editor */
function cardsView(editor) {
  const { takesTaps } = editor;
  const fields = editor.fields.map((field) => fieldView(editor, field));
  const keypad = keypadView({
    cards: editor.cards(editor.active) ?? "",
    fits: (rank) => takesTaps && !editor.whyNot(rank),
    add: (rank) => editor.add(rank),
    canErase: takesTaps,
    erase: () => editor.removeLast(),
  });
  return [html("div.felt", {}, fields), keypad];
}

/** The advice takes the place of Solve, since it needs no asking. @param {Editor} editor */
function bidView(editor) {
  const isOverfull = (editor.cards("mine")?.length ?? 0) > BID_CARDS;
  const advice = bidAdviceView(editor.bid, isOverfull ? text.bid.overfull : text.bid.waiting);
  return html("div.bidding", {}, advice, landlordView(editor));
}

/** What a game against the computer is. */
function invitationView() {
  const fan = html("div", { "aria-hidden": true }, handView("TJQKA2rR", "A"));
  return html("div.felt.invitation", {}, fan, html("h3", {}, text.computer.title), html("p", {}, text.computer.about));
}

/** Goes on to the next empty field, or solves. A typist's cursor goes along. @param {Editor} editor */
function proceed(editor) {
  const typing = editor.fields.find((field) => document.activeElement?.id === `field-${field}`);
  if (editor.draft.mode === "computer") editor.deal();
  else if (editor.nextField) editor.activate(editor.nextField);
  else editor.submit();
  if (typing) document.getElementById(`field-${editor.active}`)?.focus();
}

/** @param {Editor} editor @param {Field} field */
function fieldName(editor, field) {
  return field === "A" || field === "B" || field === "C" ? seatName(editor.link, field) : text.editor[field];
}

/** @param {Editor} editor @param {Field} field */
function fieldView(editor, field) {
  const name = fieldName(editor, field);
  const active = editor.active === field;
  const count = editor.cards(field)?.length ?? 0;
  const activate = () => editor.activate(field);
  const seat = field === "mine" ? editor.draft.me : field === "shown" ? "A" : field;
  const badge = seat !== "last" && seat !== "played" && editor.stage !== "bidding" && badgeView(seat);
  return html(
    "div.field",
    { "data-key": field, "data-field": field, "data-active": active, onclick: activate },
    html(
      "div.field-head",
      {},
      button(".seat-name", activate, { "aria-pressed": active }, badge, name),
      inputView(editor, field),
      html(
        "span.count",
        {},
        hasSize(editor.draft, field) ? `${count}/${roomIn(editor.draft, field)}` : count > 0 && text.cardCount(count),
      ),
      binView(editor, field),
    ),
    html("div.field-body", {}, contentView(editor, field)),
  );
}

/** The cards that the field's text means, or why it means none. @param {Editor} editor @param {Field} field */
function contentView(editor, field) {
  const active = editor.active === field;
  const [cards, fault] = [editor.cards(field), editor.faultIn(field)];
  if (fault) return faultView(fault, `fault-${field}`);
  if (cards === undefined) {
    const earlier = editor.earlierCards(field);
    return earlier
      ? html("div", { "aria-busy": true }, heldView(earlier, field))
      : html("p.no-cards", {}, text.editor.reading(editor.typed(field)));
  }
  if (!cards) return html("p.no-cards", {}, promptFor(editor, field));
  // A tap on a hand that is not active only chooses it, so no card is lost by accident.
  const removable = (/** @type {string} */ rank) => ({
    onclick: () => editor.remove(rank),
    "aria-label": text.editor.remove(nameOf(rank)),
  });
  return heldView(cards, field, active ? removable : undefined);
}

/** @param {string} cards @param {Field} field @param {Parameters<typeof pileView>[1]} [asButton] */
function heldView(cards, field, asButton) {
  return field === "played" ? pileView(cards, asButton) : handView(cards, field, asButton);
}

/** What an empty field is for. @param {Editor} editor @param {Field} field */
function promptFor({ stage, active, draft }, field) {
  const words = text.editor;
  if (field === "played") return words.tapPlayed;
  if (field === "mine" && stage === "midway") return words.tapHeld;
  if (field !== "shown") return active === field ? words.tapCards : words.tapHere;
  return stage === "midway" ? words.tapHeldShown : draft.me === "A" ? words.tapTaken : words.tapShown;
}

/** Once it has cleared a field, the bin offers to undo that. @param {Editor} editor @param {Field} field */
function binView(editor, field) {
  const name = fieldName(editor, field);
  const isEmpty = !editor.typed(field);
  if (isEmpty && editor.draft.binned[field])
    return button(
      ".clear",
      () => editor.restore(field),
      { "aria-label": text.editor.restore(name), "data-undo": true },
      icon("undo"),
    );
  return button(
    ".clear",
    () => editor.clear(field),
    { "aria-label": text.editor.clear(name), "aria-disabled": isEmpty },
    icon("clear"),
  );
}

/**
 * A text area, because an input would join pasted lines before the page could see them. Focus alone does not choose a
 * field, since Tab passes through them all on its way to the keypad.
 * @param {Editor} editor
 * @param {Field} field
 */
function inputView(editor, field) {
  const faultId = editor.faultIn(field) ? `fault-${field}` : isFaultOf(editor.fault, field) ? "fault" : null;
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing || event.repeat) return;
    event.preventDefault();
    proceed(editor);
  };
  const attributes = {
    id: `field-${field}`,
    rows: 1,
    wrap: "off",
    enterkeyhint: "go",
    onkeydown,
    oninput: (/** @type {any} */ event) => editor.type(field, event.target.value),
    placeholder: text.editor.placeholder,
    "aria-label": text.editor.typeCards(fieldName(editor, field)),
    "aria-invalid": faultId !== null,
    "aria-describedby": faultId,
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
  };
  return html("textarea", attributes, editor.typed(field));
}

/** @param {Editor} editor */
function submitView(editor) {
  const next = editor.nextField;
  const last =
    editor.draft.mode === "computer" ? text.computer.deal : editor.stage ? text.editor.start : text.editor.solve;
  const label = next ? text.editor.next(fieldName(editor, next)) : last;
  return html(
    "button.primary.submit",
    { type: "submit", "aria-busy": editor.isSubmitting },
    label,
    next && icon("next"),
  );
}
