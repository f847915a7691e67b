// How answers, questions and urgencies are put into words.

import { has, t, unlessDefault } from "./strings.js";

export const PROBABLY = 0.8;
export const ANYTHING_ELSE = "open:anything_else";

export function number(value, maximumFractionDigits = 2) {
  return value.toLocaleString(document.documentElement.lang, { maximumFractionDigits });
}

export function stateText({ state, label }, certainty = 1) {
  const text = unlessDefault(label, `state.${state}`);
  if (certainty === 1) return text;
  if (certainty !== PROBABLY) return t("partly_sure", { state: text, percent: Math.round(certainty * 100) });
  const plain = has(`state.${state}`) && text === t(`state.${state}`);
  return plain ? t(`probably.${state}`) : t("probably_state", { state: text });
}

/** A number shows as it was said. Beside a "no" it must not look like the finding itself. */
export function answerText({ state, state_label, certainty, value, unit, said }) {
  if (state === null) return t("dont_know");
  if (value === null) return stateText({ state, label: state_label }, certainty);
  const measured = said ?? `${number(value)} ${unit}`.trim();
  if (state === "no") return `${stateText({ state, label: state_label }, certainty)} (${measured})`;
  return stateText({ state, label: measured }, certainty);
}

export function findingText(answer) {
  return t("finding_state", { finding: answer.label, state: answerText(answer) });
}

export function questionText({ id, text }) {
  if (id === ANYTHING_ELSE) return t("anything_else");
  return id.startsWith("group:") ? unlessDefault(text, "any_of_these") : text;
}

export function urgencyText({ urgency, advice }) {
  return advice.label || t(`urgency.${urgency}`);
}

/** Every standing answer, in the order of the conversation. */
export function answersOf(turn) {
  return turn.history.flatMap((entry) => entry.answers);
}

/** Whether the ranking rests on anything but the priors. */
export function isInformed(turn) {
  return turn.verdict !== "priors";
}

export function errorText(error) {
  if (error.status === 429) return t("error.busy");
  if (error.retryable) return t("error.unreachable");
  return error.message.charAt(0).toUpperCase() + error.message.slice(1);
}
