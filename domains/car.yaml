# A small domain to copy when you write your own. docs/domains.md explains every key.
# After each change, run `diagnostician check car`. It also replays the cases in car.cases.yaml.
# All numbers here are model-estimated, not measured.
format: 1
title: Car that will not start
about: Finds out why a petrol car will not start, and what to try first.
notice: All probabilities and times are model-estimated, not measured. Your car's handbook comes first.
opening: What happens when you try to start the car?

# A car can have two faults at once. Use `exclusive` when exactly one cause holds.
causes_are: independent

# A prior is the chance of the fault among cars that will not start.
# A `leads_to` number is the chance that this fault, alone, produces that finding or effect.
causes:
  flat_battery:
    label: The battery is flat
    about: Something drained it, or it is too old to hold a charge.
    also: [flat battery, dead battery]
    examples: ["I left the headlights on overnight, and this morning the dashboard is dim and all I get is fast clicking
      when I turn the key."]
    advice: Have the battery tested if it goes flat again.
    prior: 42%
    risk: {old_battery: 3}  # three times likelier with an old battery
    leads_to: {low_voltage: 97%, left_on: 55%}
  bad_terminals:
    label: The battery terminals are loose or corroded
    about: The battery is charged, but little current gets through.
    also: [bad terminals, bad battery connection]
    examples: ["The power comes and goes when I try to start, and one of the clamps on the battery is wobbly and covered
      in white crust."]
    advice: A smear of terminal grease slows corrosion.
    prior: 10%
    leads_to: {low_voltage: 90%, crusty_terminals: 90%}
  alternator:
    label: The alternator is not charging
    about: The battery ran down while the car was being driven.
    also: [alternator, charging fault]
    examples: [The red battery light came on while I was driving home and the headlights faded. Now the car is too weak
      to start.]
    advice: A jump start will last only a few minutes, so do not set off on one.
    prior: 8%
    leads_to: {low_voltage: 95%, charge_light: 80%}
  starter_motor:
    label: The starter motor has failed
    about: Power reaches it, but it does not turn the engine.
    also: [starter motor, bad starter]
    examples: ["The lights are bright and the radio works, but each time I turn the key there is one loud clunk and the
      engine stays still."]
    advice: Stop trying, or the battery will go flat too.
    prior: 11%
    leads_to: {no_crank: 97%, click_kind: {single: 85%, rapid: 3%}}
  key_not_recognised:
    label: The key is not recognised
    about: The immobiliser blocks the start, often because the key's own battery is flat.
    also: [immobiliser, immobilizer, key fob battery]
    examples: [The remote has been unreliable for days. Now a little key symbol flashes on the dashboard and the car
      ignores the start button.]
    advice: Change the key's battery every two years.
    prior: 9%
    leads_to: {no_crank: 80%, key_light: 90%}
  empty_tank:
    label: The tank is empty
    about: There is too little fuel for the pump to pick up.
    also: [empty tank, no fuel]
    examples: ["The fuel light has been on since yesterday and the needle is at the bottom. The engine spins quickly,
      coughs once and dies."]
    advice: Refill before the warning light comes on.
    prior: 7%
    leads_to: {no_firing: 98%, gauge_empty: 95%}
  worn_plugs:
    label: The spark plugs are worn or fouled
    about: The spark is too weak to light the fuel.
    also: [spark plugs, fouled plugs]
    examples: ["It has been misfiring and shaking at traffic lights for weeks, and this damp morning the engine just
      spins and splutters."]
    advice: Change the plugs at the handbook's interval.
    prior: 10%
    leads_to: {no_firing: 92%, ran_rough: 75%}
  fuel_leak:
    label: Fuel is leaking
    about: A split pipe or a failed seal lets fuel out before it reaches the engine.
    also: [fuel leak, split fuel line]
    examples: ["There is a strong smell of petrol and a wet patch spreading under the car, and the engine only spins
      when I try it."]
    advice: Do not start or drive the car.
    prior: 2%
    urgency: emergency
    leads_to: {no_firing: 80%, fuel_leaking: 95%, gauge_empty: 25%}

# An effect is a state that nobody sees. Dim lights and a silent engine both come from low voltage.
# Linking them through it keeps them from counting as two separate clues to each battery fault.
effects:
  low_voltage:
    label: Too little power reaches the starter
    leads_to: {no_crank: 95%, dim_lights: 90%, click_kind: {single: 5%, rapid: 75%}}
  no_firing:
    label: The fuel does not ignite
    leads_to: {cranks_only: 95%}

# A risk factor changes how likely a cause is. The cause does not produce it.
risk_factors:
  old_battery:
    label: Old battery
    ask: Is the battery more than four years old?
    also: [original battery, battery never changed]
    also_not: [new battery]
    examples: [the battery is really old, it still has the battery it came with, the battery has never been replaced]
    prior: 35%
    cost: 0.5

# `also` holds the words that people really type. `otherwise` is the chance of a "yes" with none of the causes.
# `examples` are plain sentences, matched by meaning, so that other wordings are understood too.
# `cost` is in minutes, like a repair's, so that a question can be weighed against simply trying something.
findings:
  no_crank:
    label: Engine does not turn over
    ask: Does the engine fail to turn over at its usual speed?
    also: [won't turn over, won't crank, cranks slowly, completely dead, car is dead]
    examples: [nothing happens when I turn the key, the engine won't turn over, it barely cranks,
      the starter only gives a slow groan]
    otherwise: 0.5%
    cost: 0.2
  # A follow-up: it is asked only after a "yes" to no_crank, and its numbers assume that "yes".
  # With more than two states, put the strongest first and "off" last.
  click_kind:
    label: Sound when starting
    ask: What do you hear when you try?
    after: no_crank
    states:
      single:
        label: One loud click
        also: [single click, one click, clunk]
        examples: [it clicks once when I turn the key, there's one heavy thunk from the starter]
      rapid:
        label: Rapid clicking
        also: [clicking, chattering, rattles]
        examples: [it goes click click click when I try, the starter ticks like a machine gun]
      silent:
        label: No clicks
        examples: [it's totally silent when I turn the key, the starter makes no sound at all]
    otherwise: {single: 1%, rapid: 1%}  # the last state takes the rest
    cost: 0.2
  cranks_only:
    label: Turns over but does not fire
    ask: Does the engine turn over briskly without firing?
    also: [won't fire, won't catch, just cranks, turns over fine, splutters]
    examples: [it turns over but won't start, the engine spins and never catches, it cranks normally without firing]
    otherwise: 0.5%
    cost: 0.2
  dim_lights:
    label: Dim lights
    ask: Are the lights dim or dead while you try to start?
    also: [lights flicker, no dashboard lights, faint headlights, dashboard dark]
    also_not: [lights are bright]  # words for "no"
    examples: [the headlights are very faint, no lights come on at all, the dashboard fades when I turn the key]
    otherwise: 1%
    cost: 0.5
  left_on:
    label: Left on or left standing
    ask: Was a light left on, or has the car stood for weeks?
    also: [left lights on, left headlights on, parked for weeks, door left open]
    examples: [I left the headlights on, the inside light was never switched off,
      the car has been sitting unused for ages]
    otherwise: 3%
    cost: 0.2
  charge_light:
    label: Battery light while driving
    ask: Was the red battery light on during the last drive?
    also: [battery warning light, charging light, battery symbol]
    examples: [the battery light came on while I was driving, a red battery symbol showed on my last trip,
      the charging warning lit up on the road]
    otherwise: 0.5%
    cost: 0.2
  key_light:
    label: Key warning
    ask: Is a key or padlock symbol flashing while you try to start?
    also: [key not detected, immobiliser light, key symbol, padlock symbol]
    examples: [a key symbol is flashing on the dash, it says no key detected, there's a blinking padlock light]
    otherwise: 0.5%
    cost: 0.3
  gauge_empty:
    label: Fuel gauge on empty
    ask: Is the fuel gauge on empty?
    also: [fuel light, out of petrol, out of gas, low fuel]
    examples: [the fuel needle is on empty, I've run out of gas, the low petrol warning is on]
    otherwise: 2%
    cost: 0.2
  ran_rough:
    label: Ran roughly
    ask: Has the engine been misfiring or running roughly?
    also: [misfire, juddering, rough idle, hesitates]
    examples: [the engine has been misfiring, it's been shaking at idle, it stutters when I accelerate]
    otherwise: 2%
    cost: 0.2
  fuel_leaking:
    label: Smell or puddle of fuel
    ask: Is there a strong smell of fuel, or fuel under the car?
    also: [smell of petrol, smells of gas, smell of fuel, fuel leak, petrol dripping]
    examples: [there's a strong smell of petrol, gas is dripping under the car, I can see a puddle of fuel,
      it reeks of gasoline]
    otherwise: 0.2%
    cost: 0.3
  # A check is a finding that takes longer. `help` says how to do it.
  crusty_terminals:
    label: Loose or crusty terminals
    ask: Are the battery's clamps loose, or covered in white or green crust?
    help: Switch off, open the bonnet and look at both clamps. With a glove on, try to twist each one.
    also: [corroded terminals, white powder on battery, loose clamp, green crust]
    examples: [there's white powder on the battery posts, one battery clamp is loose,
      the terminals are green and corroded]
    otherwise: 2%
    cost: 3

# A red flag is a rule, not a probability: it fires whatever the ranking says.
red_flags:
  fire_risk:
    when: {fuel_leaking: yes}
    urgency: emergency
    say: >-
      Leaking fuel can catch fire. Switch off, get everyone away and do not smoke or jump-start the car.
      Call {emergency_number} if fuel is pooling or you see smoke. Otherwise call a breakdown service.
    check_with: [cranks_only, no_crank]  # after either complaint, the chat asks about a leak before it concludes
    examples: [Petrol is pouring out from under the car, The whole garage stinks of gas,
      There's a wet patch by the back wheel that smells like fuel, I get a whiff of fumes whenever I try to start it]

# `fixes` is the chance that the repair removes each cause. One repair may fix several.
repairs:
  jump_start:
    label: Jump-start the car
    steps:
      - Stop if you smell fuel, or if the battery is cracked, swollen or frozen.
      - Connect the leads or a booster pack in the order that the handbook gives.
      - Start the engine, remove the leads in reverse order, and drive for half an hour.
    cost: 15
    fixes: {flat_battery: 90%}
    examples: [I've already tried a jump start, we put jumper cables on it]
  clean_terminals:
    label: Clean and tighten the battery terminals
    steps:
      - Switch off, and put on gloves and eye protection.
      - Take off the negative clamp first, then the positive, and brush both clean.
      - Refit the positive clamp first, and tighten both.
    cost: 15
    fixes: {bad_terminals: 95%}
    examples: [I've already cleaned the terminals, tightened the battery clamps]
  spare_key:
    label: Try the spare key
    steps: [Use the spare key or hold the key against the spot that the handbook shows.]
    cost: 3
    fixes: {key_not_recognised: 85%}
    examples: [I've already tried the spare key, used my other fob]
  add_fuel:
    label: Add fuel
    steps: [Pour in at least five litres from an approved can., Switch on and wait a few seconds before starting.]
    cost: 30
    fixes: {empty_tank: 97%}
    examples: [I've already put petrol in, added a can of gas]
  change_plugs:
    label: Change the spark plugs
    steps: [Let the engine cool., Fit the plugs that the handbook names one at a time.]
    cost: 60
    fixes: {worn_plugs: 90%}
    examples: [I've already changed the spark plugs, new plugs were fitted]

# The cost of handing the problem over. It is the way out for faults that have no repair above.
escalate:
  cost: 120
  say: Call a breakdown service or a garage, and tell them what you have tried.
