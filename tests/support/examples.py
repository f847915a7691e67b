"""Small domains that several tests share."""

PRINTER = """\
format: 1
title: Printer trouble
causes_are: exclusive
causes:
  low_toner:
    label: The toner is running out
    prior: 60%
    leads_to: {faint_print: 90%, light: {amber: 70%, red: 5%, off: 25%}}
  paper_jam:
    label: Paper is jammed
    prior: 40%
    leads_to: {light: {amber: 10%, red: 85%, off: 5%}}
findings:
  faint_print:
    label: Faint print
    ask: Is the print faint or streaky?
    also: [faded, washed out]
    otherwise: 2%
  light:
    ask: What colour is the status light?
    states: [amber, red, off]
    otherwise: {amber: 1%, red: 1%, off: 98%}
    cost: 2
"""

# A lamp cannot be lit without power, and `glow` only repeats `lit`.
LAMP = """\
nodes:
  power: {states: [on, off], role: cause, faults: [off], cpt: [80%, 20%]}
  bulb: {states: [good, blown], role: cause, faults: [blown], cpt: [90%, 10%]}
  lit: {ask: "Is it lit?", parents: [power, bulb], cpt: {on: {good: yes, blown: no}, off: {good: no, blown: no}}}
  glow: {ask: "Does it glow?", parents: [lit], cpt: {yes: yes, no: no}}
  clock: {ask: "Does the clock run?", parents: [power], cpt: {on: yes, off: no}}
  rattle: {ask: "Does the bulb rattle?", parents: [bulb], cpt: {good: 5%, blown: 70%}}
"""

CLINIC = """\
causes_are: exclusive
urgencies:
  emergency: {label: Get help now, say: "Call {emergency_number}."}
risk_factors:
  smoker: {prior: 20%}
causes:
  cold: {prior: 70, urgency: self_care, leads_to: {cough: 80%, cough_kind: {dry: 70%}, sneezing: 90%, fever: 10%}}
  sprain: {prior: 20, urgency: self_care, leads_to: {limp: 95%}}
  pneumonia:
    prior: 8
    urgency: today
    risk: {smoker: 3}
    leads_to: {cough: 90%, cough_kind: {dry: 20%}, fever: 90%, at_night: 70%}
  meningitis: {prior: 2, urgency: emergency, leads_to: {fever: 95%, stiff_neck: 90%}}
findings:
  cough: {also: [coughing]}
  cough_kind:
    after: cough
    states: {dry: {label: Dry, also: [dry cough]}, wet: With phlegm}
    otherwise: {dry: 50%}
  at_night: {label: Cough at night, after: cough, otherwise: 30%}
  sneezing: {otherwise: 2%}
  fever: {unit: °C, ranges: {no: [34, 37.8], yes: [37.8, 44]}}
  stiff_neck: {}
  limp: {}
  blue_lips: {otherwise: 0.1%}
groups:
  general: {ask: "Any of these?", findings: [cough, sneezing, fever, limp], cost: 1.2}
red_flags:
  cyanosis: {when: blue_lips, check_with: [cough], urgency: emergency, say: "Ring {emergency_number} now."}
"""
