// Adjusting a deck's made-up figures until it is fair.

import { h, icon } from "../dom.js";
import { tr } from "../i18n.js";
import { JobForm, numberInput } from "./form.js";
import { progress, startButton } from "./progress.js";
import { rebalanceOutcome } from "./rebalance.js";
import { JobTracker } from "./tracker.js";

/**
 * @import {Studio} from "../studio/studio.js"
 * @typedef {(number | null)[]} Range A stat's least and greatest value, as far as they are typed.
 */

const tuneJob = new JobTracker("tune");
const choices = {
  /**
   * By key, the stats that are ticked here as made up.
   * @type {Map<string, Range>}
   */
  invented: new Map(),
  minutes: /** @type {number | null} */ (null),
};
const form = new JobForm("tune", choices, {
  valuesOf: ({ invented, minutes }) => ({
    minutes,
    invented: new Map(Object.entries(invented).map(([key, range]) => [key, range ?? [null, null]])),
  }),
});

/** @param {Studio} studio */
export function tunePanel(studio) {
  form.prepare(studio, tuneJob.job);
  const columns = studio.draft.columns.filter(
    ({ stat, formula }) => stat?.shown && !formula && stat.kind !== "date",
  );
  const tune = () => {
    const ticked = [...choices.invented].filter(([key]) => columns.some((column) => column.key === key));
    const ranges = ticked.map(([key, range]) => [key, range.includes(null) ? null : range]);
    tuneJob.start(studio, { kind: "tune", invented: Object.fromEntries(ranges), minutes: choices.minutes });
  };
  const question = tr("Which stats did you make up?");
  return h(
    "form.panel.stack",
    { key: "tune", "aria-label": tr("Tune"), onsubmit: form.submit(tune) },
    h("h2", {}, tr("Tune made-up numbers")),
    h(
      "p.soft",
      {},
      tr("Change the figures that you invented, as little as will make the deck fair. Facts stay."),
    ),
    h(
      "fieldset",
      { id: form.idFor("invented", question), tabindex: -1 },
      h("legend", {}, question),
      columns.map(statRange),
      h("p.hint", {}, tr("With no range, a stat stays between its present least and greatest.")),
    ),
    h(
      "div.job-fields",
      {},
      form.number("minutes", tr("Minutes a game"), { min: 1, max: 1440 }, tr("For two players.")),
    ),
    startButton(tuneJob, "gold", icon("star"), tr("Tune")),
    progress(studio, tuneJob, form),
    rebalanceOutcome(studio, tuneJob),
  );
}

/** @param {Studio} studio */
export function battleTunePanel(studio) {
  form.prepare(studio, tuneJob.job);
  const tune = () => tuneJob.start(studio, { kind: "tune", invented: {} });
  return h(
    "form.panel.stack",
    { key: "tune", "aria-label": tr("Tune"), onsubmit: form.submit(tune) },
    h("h2", {}, tr("Close the loopholes")),
    h("p.soft", {}, tr("Change amounts and hit points, as little as will make the deck fair.")),
    startButton(tuneJob, "gold", icon("star"), tr("Tune")),
    progress(studio, tuneJob, form),
    rebalanceOutcome(studio, tuneJob),
  );
}

/** @param {Studio["draft"]["columns"][number]} column */
function statRange({ key, label, stat }) {
  /** @type {Range | null | undefined} */
  const range = choices.invented.get(key) ?? stat?.invented;
  const change = (/** @type {Range | null} */ next) => {
    const invented = new Map(choices.invented);
    if (next) invented.set(key, next);
    else invented.delete(key);
    form.set("invented", invented);
  };
  const ends = [
    { placeholder: tr("from"), "aria-label": tr("{stat} from", { stat: label }) },
    { placeholder: tr("to"), "aria-label": tr("{stat} to", { stat: label }) },
  ];
  const limits = range?.map((value, at) =>
    h("input.input", {
      ...ends[at],
      ...numberInput(value, (typed) => change(range.with(at, typed))),
      key: at,
      step: "any",
      required: range[1 - at] !== null,
    }),
  );
  const box = {
    type: "checkbox",
    checked: Boolean(range),
    // The deck's own mark is taken off in its stat's settings.
    disabled: Boolean(stat?.invented),
    onchange: () => change(range ? null : [null, null]),
  };
  return h("div.stat-range", { key }, h("label.job-checkbox", {}, h("input", box), label), limits);
}
