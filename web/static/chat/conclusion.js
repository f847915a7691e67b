// How a conversation ends, and the warning that cannot wait for the end.

import { el } from "../dom.js";
import { adviceView, reasonsView, sourcesView } from "./cause.js";
import { button, icon, list, prompt } from "./parts.js";
import { caveatNote, togetherNote } from "./ranking.js";
import { t } from "./strings.js";
import { translated, urgencyText } from "./wording.js";

const CLEAR_LEAD = 0.5;
const WORTH_NAMING = 0.05;
const SHOWN_REASONS = 5;

/** The red flags in the banner: the most urgent one, and all crisis advice. */
function pinnedFlags(turn) {
  const pinned = turn.urgency === "emergency" || turn.status === "asking";
  return turn.red_flags.filter((flag, place) => flag.crisis || (pinned && place === 0));
}

/** The banner above everything, while there is something urgent to say. */
export function warningView(turn) {
  const flags = pinnedFlags(turn);
  if (!turn.urgency || (turn.status === "concluded" && turn.urgency !== "emergency" && flags.length === 0)) return null;
  const words = flags.length > 0 ? flags.map(({ say }) => say) : [turn.advice.say];
  const text = el(
    "div",
    {},
    el("h2", {}, urgencyText(turn)),
    words.map((each) => el("p", {}, each)),
  );
  return el("div", { class: `warning ${turn.urgency}` }, icon("alert"), text);
}

export function urgencyView(turn, flags = turn.red_flags) {
  if (!turn.urgency) return null;
  const words = new Set([...flags.map(({ say }) => say), turn.advice.say || t(`urgency.${turn.urgency}.say`)]);
  const paragraphs = [...words].map((each) => el("p", {}, each));
  return el("div", { class: `urgency ${turn.urgency}` }, prompt(urgencyText(turn)), paragraphs);
}

export function conclusionCard(turn, chat) {
  const flags = turn.red_flags.filter((flag) => !pinnedFlags(turn).includes(flag));
  const goOn = turn.question && turn.ending !== "fixed";
  const handOver = chat.canHandOver() && turn.ending !== "fixed";
  const actions = el(
    "div",
    { class: "actions" },
    handOver && button(t("handover"), chat.handOver, { class: turn.ending === "stopped" ? null : "primary" }),
    button(t("print"), () => print()),
    goOn && button(t("go_on"), () => chat.setStatus("asking")),
    button(t("delete"), chat.delete, { class: "quiet" }),
  );
  return el(
    "section",
    { class: "card conclusion", "data-ending": turn.ending, "aria-label": t("conclusion") },
    urgencyView(turn, flags),
    outcomeView(turn),
    el(
      "div",
      { class: "step" },
      turn.urgency === "emergency" && el("p", {}, t("emergency.first")),
      verdict(turn),
      actions,
    ),
  );
}

/** How troubleshooting ended. */
export function outcomeView(turn) {
  if (turn.ending === "escalate") {
    return el(
      "div",
      { class: "urgency soon" },
      prompt(t("escalate")),
      el("p", {}, turn.escalation?.say || t("escalate.say")),
    );
  }
  if (turn.ending !== "fixed") return null;
  const repair = turn.history.find(({ outcome }) => outcome === "worked").text;
  return el(
    "div",
    { class: "urgency self_care" },
    prompt(icon("check"), t("fixed")),
    el("p", {}, t("fixed.by", { repair })),
  );
}

function verdict(turn) {
  const [leader, ...others] = turn.causes;
  if (turn.verdict !== "leader" && turn.urgency === "emergency") return null;
  if (turn.verdict === "priors") return [prompt(t("too_little")), el("p", {}, t("too_little.help"))];
  if (turn.verdict === "no_fit") return [prompt(t("no_fit")), el("p", {}, t("no_fit.help"))];
  const chance = (cause) => el("span", { class: "chance" }, translated(cause.chance));
  const rivals = others.slice(0, 3).filter(({ probability }) => probability >= WORTH_NAMING);
  return [
    el(
      "p",
      { class: "kicker" },
      t(leader.probability - turn.inference.error >= CLEAR_LEAD ? "likeliest" : "likeliest.unclear"),
    ),
    el("div", { class: "leader" }, prompt(leader.label), chance(leader)),
    caveatNote(turn),
    leader.about && el("p", {}, leader.about),
    turn.ending === "stopped" && el("p", { class: "note" }, t("stopped")),
    togetherNote(turn),
    leader.urgency && leader.outranked && el("p", { class: "note" }, t("outranked")),
    adviceView(leader),
    reasonsView(leader, turn, SHOWN_REASONS),
    rivals.length > 0 && el("h3", {}, t("rivals")),
    list(
      "ul",
      { class: "reasons" },
      rivals.map((cause) => [el("span", {}, cause.label), chance(cause)]),
    ),
    sourcesView(leader),
  ];
}
