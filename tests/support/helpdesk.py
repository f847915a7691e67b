"""A small domain for the console's tests, whose order of steps is plain from its numbers."""

LAMP = """
format: 1
title: Lamp
causes_are: independent
causes:
  bulb: {label: The bulb has blown, prior: 40%, leads_to: {dark: 99%, rattle: 80%}}
  fuse: {label: The fuse has blown, prior: 20%, leads_to: {dark: 99%, radio_off: 95%}}
  cord: {label: The cord is broken, prior: 2%, leads_to: {dark: 95%, frayed: 90%}}
findings:
  dark: {label: Lamp is dark, ask: 'Is the lamp dark?', also: [no light], cost: 0.1}
  rattle: {label: Bulb rattles, ask: 'Does the bulb rattle?', cost: 0.5}
  radio_off: {label: Radio is off, ask: 'Is the radio off too?', cost: 0.5}
  frayed: {label: Frayed cord, ask: 'Is the cord frayed?', cost: 0.5}
repairs:
  new_bulb: {label: Change the bulb, steps: [Fit a new bulb.], cost: 3, fixes: {bulb: 99%}}
  new_fuse: {label: Change the fuse, steps: [Fit a new fuse.], cost: 8, fixes: {fuse: 99%}}
  unplug: {label: Unplug the lamp, steps: [Pull the plug.], cost: 1}
  new_cord: {label: Change the cord, steps: [Fit a new cord.], cost: 30, needs: [unplug], fixes: {cord: 99%}}
escalate: {cost: 200, say: Call an electrician.}
"""
