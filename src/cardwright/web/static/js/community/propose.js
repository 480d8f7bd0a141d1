// The open invitation: a form that proposes a card of one's own.

import { byId, h, icon, render } from "../dom.js";
import { busy } from "../feedback.js";
import { tr } from "../i18n.js";
import { ask, checkSize, root, UnsentText, visit } from "./visit.js";

/** @import {ProposalField, ProposalForm} from "../schema.js" */

const unsent = new UnsentText();
let leaving = false;

/** @param {ProposalForm} form */
async function propose({ fields, most_bytes: most }) {
  // The next page may be slow to come, and another press would propose the card twice.
  if (leaving) return;
  const input = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));
  const cells = Object.fromEntries(fields.map(({ id }) => [id, input(`cell-${id}`).value]));
  const body = new FormData();
  body.set("cells", JSON.stringify(cells));
  const [file] = input("picture").files ?? [];
  if (file) {
    checkSize(file, most);
    body.set("file", file);
  }
  const { token } = await ask("POST", "/invitation", body);
  leaving = true;
  for (const { id } of fields) unsent.set(id, undefined);
  // Back would otherwise return to a form that has been sent.
  location.replace(`/card#${token}`);
}

/**
 * @param {ProposalField} field
 * @param {number} at
 */
function field({ id, role, label, unit, like, words, longest }, at) {
  const value = unsent.get(id) ?? "";
  const oninput = (/** @type {Event} */ { target }) =>
    unsent.set(id, /** @type {HTMLInputElement} */ (target).value);
  const props = { id: `cell-${id}`, dir: "auto", maxlength: longest, autocomplete: "off", value, oninput };
  const options = ["", ...words].map((word) => h("option", { selected: word === value }, word));
  const placeholder = like && tr("Like {example}", { example: like });
  const control =
    words.length > 0
      ? h("select.input", { id: props.id, oninput }, options)
      : ["description", "rules", "flavour"].includes(role)
        ? h("textarea.input", { ...props, rows: 3 })
        : h("input.input", { ...props, required: at === 0, placeholder });
  const name = h("label", { for: props.id }, label, unit && h("span.soft", {}, ` (${unit})`));
  return h("div.field", { is: { whole: role !== "stat" } }, name, control);
}

await visit(async () => {
  const invitation = await ask("GET", "/invitation");
  const { title, description, fields, most_bytes: most } = invitation;
  const showFailure = (/** @type {string} */ reason) => render(byId("problem"), reason);
  const terms = tr(
    "The organiser decides which cards go in the deck, which may be printed and played online. Next you will see your card, on a private page where you can withdraw it at any time.",
  );
  const form = h(
    "form.panel.proposal",
    { onsubmit: busy(() => propose(invitation), showFailure) },
    fields.map(field),
    h(
      "div.field.whole",
      {},
      h("label", { for: "picture" }, tr("Picture")),
      h("input.input", {
        id: "picture",
        type: "file",
        accept: "image/*",
        "aria-describedby": "picture-hint",
      }),
      h(
        "p.hint",
        { id: "picture-hint" },
        tr("Up to {size} MB. Where and when it was taken is not kept.", { size: most / 1e6 }),
      ),
    ),
    h("p.note.bad.whole", { id: "problem", role: "alert" }),
    h("button.button.primary.big.whole", {}, icon("cards"), tr("Propose my card")),
    h("p.hint.whole", {}, terms),
  );
  const head = [
    h("p.kicker", {}, title),
    h("h1", {}, tr("Be on a card")),
    description && h("p.soft", {}, description),
  ];
  render(root, h("div.invitation.stack", {}, h("header.member-head", {}, head), form));
});
