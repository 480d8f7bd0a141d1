// Changing one part of a power so that the rest still makes sense. What goes with what is the server's to say.

/** @import {ActionChoice, Power, PowerForm, PowerStep, TriggerChoice} from "../../schema.js" */

/**
 * @param {PowerForm} form
 * @param {Power} power
 */
export function triggerOf(form, power) {
  return form.triggers.find(({ name }) => name === power.when) ?? form.triggers[0];
}

/**
 * The trigger's first action stands in for one that does not go with it.
 * @param {TriggerChoice} trigger
 * @param {PowerStep} step
 */
export function actionOf(trigger, step) {
  return trigger.actions.find(({ name }) => name === step.action) ?? trigger.actions[0];
}

/**
 * @param {TriggerChoice} trigger
 * @returns {Power}
 */
export function newPower(trigger) {
  return { when: trigger.name, steps: [trigger.actions[0].usual] };
}

/**
 * Each step keeps whatever still goes with the new trigger.
 * @param {Power} power
 * @param {TriggerChoice} trigger
 * @returns {Power}
 */
export function withTrigger(power, trigger) {
  const steps = power.steps.flatMap((step) => {
    const { name, targets, lasts, usual } = actionOf(trigger, step);
    if (name !== step.action) return [];
    const target = targets.some((each) => each.name === step.target) ? step.target : usual.target;
    return { ...step, target, turns: lasts ? step.turns : usual.turns };
  });
  return steps.length > 0 ? { when: trigger.name, steps } : newPower(trigger);
}

/**
 * The target starts afresh, or a zap that is turned into a heal would heal the enemy.
 * @param {PowerStep} step
 * @param {ActionChoice} action
 * @returns {PowerStep}
 */
export function withAction(step, action) {
  if (action.name === step.action) return step;
  return { ...action.usual, condition: step.condition, suit: step.suit };
}
