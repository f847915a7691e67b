# Symptoms of the whole body, and problems of the blood, hormones and metabolism.

causes:
  viral_fever:
    label: Viral infection with fever
    about: A short feverish illness that the body clears by itself.
    also: [viral illness, virus, viral fever, viral infection, viral bug]
    examples: ["I came down with a temperature two days ago, feel achy, shivery and tired with a bit of a headache, and
      half my office has had the same thing.",
      "Child with two days of fever, malaise and reduced appetite, perking up after antipyretics and drinking well.
      Several classmates have had a similar brief illness.",
      "Young adult with acute low-grade pyrexia, chills, generalised myalgia, mild headache and a faint blanching
      exanthem, following contact with a febrile household member."]
    prior: 1.5%
    risk: {age: {newborn: 0.3, toddler: 2, child: 2, teen: 2, middle_aged: 0.6, elderly: 0.4}}
    urgency: self_care
    advice: Rest and drink plenty. Paracetamol can help you feel better.
    seek_help: >-
      Get help today if the fever lasts 5 days or you keep getting worse. Confusion, a stiff neck or a rash that does
      not fade is an emergency.
    leads_to: {fever: 92%, high_fever: 25%, tired: 75%, chills: 45%, body_aches: 50%, headache: 50%, poor_appetite: 50%,
      sweating: 25%, sick_contact: 35%, rash: 8%, duration: {hours: 14%, days: 72%, weeks: 12%, months: 2%}}

  sepsis:
    label: Sepsis
    about: The body overreacts to an infection and starts to harm its own organs.
    also: [blood poisoning, septicaemia, sepsis, septicemia, septic shock]
    examples: ["I had an infection and now I feel worse than ever in my life, shivering violently with a high
      temperature, breathing fast, muddled, with blotchy skin and hardly peeing.",
      "Elderly patient with a recent urinary infection, now febrile with rigors, altered mental status, tachypnoea,
      tachycardia, hypotension and oliguria, deteriorating over several hours.",
      "Postoperative immunosuppressed patient with spiking pyrexia, lethargy, mottled clammy extremities, prolonged
      capillary refill, rapid thready pulse and a raised respiratory rate."]
    prior: 0.08%
    risk:
      age: {newborn: 4, baby: 3, toddler: 1.5, child: 0.7, teen: 0.5, adult: 0.6, elderly: 3}
      weak_immunity: 8
      diabetes: 2
      recent_birth: 3
    urgency: emergency
    advice: Call the emergency number now and say that it may be sepsis.
    seek_help: Do not wait to see whether it improves.
    leads_to: {fever: 80%, high_fever: 60%, chills: 70%, confused: 65%, fast_breathing: 70%, mottled: 45%,
      little_urine: 55%, tired: 85%, palpitations: 45%, breathless: 45%, cold_sweat: 35%, vomiting: 30%,
      body_aches: 40%, duration: {hours: 45%, days: 48%, weeks: 5%, months: 2%}}
    sources: [sepsis_signs]

  iron_deficiency:
    label: Iron deficiency anaemia
    about: Too little iron leaves you short of the red blood cells that carry oxygen.
    also: [anaemia, anemia, low iron, iron deficiency, anaemic, anemic, low ferritin]
    examples: ["I've been worn out for months, people say I look pale, I get puffed and dizzy on the stairs, and my
      periods are really heavy.",
      "Woman with menorrhagia reports progressive fatigue, exertional dyspnoea and palpitations. Conjunctival pallor,
      brittle spoon-shaped nails and diffuse hair shedding are noted.",
      "Patient on a meat-free diet presents with months of lethargy, pallor, light-headedness, cold intolerance and pica
      for ice, with low haemoglobin and microcytosis."]
    prior: 0.8%
    risk: {sex: {female: 3}, pregnant: 3}
    urgency: soon
    advice: >-
      See a doctor for a blood test and to find the reason. Eat iron-rich food such as pulses, meat and dark greens.
    seek_help: Get help today if you are breathless at rest, faint or have black poo.
    leads_to: {tired: 93%, pale: 65%, breathless: 45%, breathless_on_effort: 90%, dizzy: 40%, palpitations: 30%,
      headache: 25%, feel_cold: 30%, hair_loss: 20%, heavy_periods: 50%, brittle_nails: 20%,
      duration: {hours: 2%, days: 8%, weeks: 35%, months: 55%}}

  b12_deficiency:
    label: Vitamin B12 deficiency
    about: A lack of vitamin B12 affects the blood and the nerves.
    also: [pernicious anaemia, folate deficiency, B12 deficiency, low B12, pernicious anemia]
    examples: ["I'm vegan and for months I've been exhausted, with pins and needles in both feet, a sore smooth tongue,
      and my memory is getting worse.",
      "Older adult with insidious fatigue, symmetrical distal paraesthesia, impaired vibration sense, unsteady gait and
      glossitis. Blood count shows macrocytosis.",
      "Patient on long-term metformin after gastric surgery reports lethargy, pallor, recurrent oral ulcers,
      forgetfulness, low mood and numb toes over many months."]
    prior: 0.2%
    risk:
      age: {newborn: 0.02, baby: 0.02, toddler: 0.02, child: 0.02, teen: 0.1, adult: 0.6, middle_aged: 2, elderly: 2}
    urgency: soon
    advice: See a doctor for a blood test. Tablets or injections put it right.
    seek_help: Get help sooner if numbness spreads or you become unsteady.
    leads_to: {tired: 88%, numbness: 60%, numb_feet: 70%, sore_tongue: 45%, pale: 40%, forgetful: 30%, unsteady: 20%,
      mouth_ulcers: 20%, low_mood: 20%, duration: {hours: 2%, days: 3%, weeks: 15%, months: 80%}}

  type_two_diabetes:
    label: Diabetes
    about: There is too much sugar in the blood.
    also: [type 2 diabetes, high blood sugar, diabetes mellitus, diabetes, adult onset diabetes, T2DM]
    examples: ["For months I've been thirsty all the time and up several times a night to pee, I'm tired, my sight goes
      blurry and cuts take ages to heal.",
      "Obese middle-aged patient with gradual polyuria, polydipsia, nocturia, fatigue and intermittent blurred vision.
      Fasting glucose and HbA1c are raised.",
      "Sedentary older adult presents with recurrent candidal and skin infections, delayed wound healing, increased
      appetite, dry mouth and burning paraesthesia of both feet."]
    prior: 0.6%
    risk:
      age: {newborn: 0.02, baby: 0.02, toddler: 0.02, child: 0.02, teen: 0.1, adult: 0.6, middle_aged: 2, elderly: 2}
      overweight: 4
      diabetes: 3
    urgency: soon
    advice: See a doctor this week for a blood test. Drink water in place of sugary drinks.
    seek_help: >-
      Get help today for a child, or if you are losing weight fast. Vomiting, deep breathing or drowsiness is an
      emergency.
    leads_to: {thirsty: 75%, frequent_urine: 75%, night_urine: 60%, tired: 65%, blurred_vision: 35%, slow_healing: 40%,
      hungry: 35%, weight_loss: 25%, dry_mouth: 45%, numbness: 25%, numb_feet: 80%, itch: 12%,
      blood_sugar: {high: 86%, low: 2%, normal: 12%}, duration: {hours: 2%, days: 8%, weeks: 35%, months: 55%}}

  type_one_diabetes:
    label: New type 1 diabetes
    about: The body has stopped making the insulin that controls blood sugar.
    also: [juvenile diabetes, type 1 diabetes, T1DM, childhood diabetes]
    examples: ["Over the last few weeks my son has been drinking constantly, weeing all the time and getting thin even
      though he eats loads, and he's always tired.",
      "School-age child with three weeks of polydipsia, polyuria, new nocturnal enuresis, weight loss and lethargy.
      Urine dipstick shows glycosuria.",
      "Lean young adult with rapid unintentional weight loss despite polyphagia, intense thirst, nocturia, blurred
      vision and a markedly raised capillary glucose."]
    prior: 0.04%
    risk: {age: {newborn: 0.3, toddler: 2, child: 2, teen: 2, middle_aged: 0.6, elderly: 0.4}}
    urgency: today
    advice: Ask for a finger-prick blood sugar test today. Treatment should start straight away.
    seek_help: Vomiting, tummy pain, deep breathing or drowsiness is an emergency.
    leads_to: {thirsty: 93%, frequent_urine: 92%, night_urine: 75%, weight_loss: 78%, tired: 80%, hungry: 45%,
      blurred_vision: 25%, dry_mouth: 45%, fruity_breath: 15%, blood_sugar: {high: 91%, low: 2%, normal: 7%},
      duration: {hours: 2%, days: 20%, weeks: 55%, months: 23%}}

  ketoacidosis:
    label: Diabetic ketoacidosis
    about: A severe lack of insulin makes the blood acidic.
    also: [DKA, ketoacidosis]
    examples: ["I missed my insulin and now my sugars are sky high, I keep throwing up, my stomach hurts, I'm so thirsty
      and my breath smells like pear drops.",
      "Insulin-dependent adolescent with vomiting, diffuse abdominal pain, deep Kussmaul respirations, acetone breath
      and dehydration. Hyperglycaemia with raised blood ketones.",
      "Patient with weeks of polyuria and polydipsia, now drowsy and tachypnoeic during an intercurrent infection, with
      nausea, dry mucous membranes, ketonuria and very high glucose."]
    prior: 0.03%
    risk: {diabetes: 40}
    urgency: emergency
    advice: Go to an emergency department now. Sip water if you can, and do not stop your insulin.
    seek_help: Call an ambulance if the person is drowsy or breathing deeply.
    leads_to: {thirsty: 85%, frequent_urine: 70%, vomiting: 70%, nausea: 75%, belly_pain: 55%, fast_breathing: 60%,
      fruity_breath: 60%, confused: 35%, tired: 85%, dry_mouth: 60%, blood_sugar: {high: 91%, low: 2%, normal: 7%},
      duration: {hours: 45%, days: 48%, weeks: 5%, months: 2%}}
    sources: [ketoacidosis_signs]

  hypoglycaemia:
    label: Low blood sugar
    about: Blood sugar has dropped too low, most often from diabetes medicine.
    also: [hypo, hypoglycemia, hypoglycaemia, low sugar, sugar crash, insulin reaction]
    examples: ["I took my insulin and skipped lunch, then suddenly went shaky, sweaty, starving and light-headed with my
      heart pounding, and juice made it better.",
      "Insulin-treated patient with abrupt tremor, diaphoresis, palpitations, hunger and irritability after exercise and
      a delayed meal, resolving promptly with oral glucose.",
      "Elderly patient on a sulfonylurea with poor oral intake, found pale, sweaty, dizzy and behaving oddly. Capillary
      glucose is well below range."]
    prior: 0.1%
    risk: {diabetes: 40}
    urgency: today
    advice: >-
      Have a sugary drink or sweets now, check again after 10 to 15 minutes, then eat something starchy. Tell your
      diabetes team today.
    seek_help: >-
      Call an ambulance if the person is drowsy, has a fit or does not improve. Give nothing by mouth if they cannot
      swallow.
    leads_to: {tremor: 78%, sweating: 70%, hungry: 60%, dizzy: 65%, palpitations: 45%, missed_meal: 60%, confused: 18%,
      irritable: 30%, pale: 35%, sudden_onset: 65%, blood_sugar: {high: 2%, low: 86%, normal: 12%},
      duration: {hours: 85%, days: 10%, weeks: 3%, months: 2%}}

  hypothyroidism:
    label: Underactive thyroid
    about: The thyroid gland makes too little hormone, which slows the body down.
    also: [hypothyroidism, Hashimoto's disease, low thyroid, Hashimoto's, myxoedema, slow thyroid]
    examples: ["For months I've felt sluggish and always cold, I'm putting on weight while eating the same, my skin is
      dry, my hair is thinning and I'm constipated.",
      "Middle-aged woman with insidious fatigue, weight gain, cold intolerance, constipation, xerosis and menorrhagia.
      Bradycardia and slow-relaxing reflexes are noted.",
      "Patient with low mood, cognitive slowing, puffy face, husky voice, coarse thinning hair, brittle nails and a firm
      painless goitre, with raised TSH."]
    prior: 0.35%
    risk: {age: {newborn: 0.02, baby: 0.02, toddler: 0.02, child: 0.05, teen: 0.4, middle_aged: 1.2}, sex: {female: 5}}
    urgency: soon
    advice: See a doctor for a blood test. A daily tablet treats it.
    seek_help: Get help today if you become very cold, slow or drowsy.
    leads_to: {tired: 92%, weight_gain: 65%, feel_cold: 65%, constipation: 40%, dry_skin: 50%, hair_loss: 35%,
      low_mood: 35%, poor_concentration: 30%, goitre: 15%, heavy_periods: 25%,
      duration: {hours: 2%, days: 3%, weeks: 15%, months: 80%}}

  hyperthyroidism:
    label: Overactive thyroid
    about: The thyroid gland makes too much hormone, which speeds the body up.
    also: [hyperthyroidism, Graves' disease, thyrotoxicosis, high thyroid]
    examples: ["I'm losing weight though I eat more than ever, my heart races, my hands tremble, and I'm always hot,
      sweaty and too jittery to sleep.",
      "Young woman with weight loss despite increased appetite, heat intolerance, palpitations, fine tremor, diffuse
      goitre and prominent staring eyes.",
      "Older patient with months of resting tachycardia, diaphoresis, frequent loose stools, anxiety, insomnia and
      proximal muscle weakness, with suppressed TSH."]
    prior: 0.12%
    risk: {age: {newborn: 0.02, baby: 0.02, toddler: 0.02, child: 0.05, teen: 0.4, middle_aged: 1.2}, sex: {female: 5}}
    urgency: soon
    advice: See a doctor this week for a blood test.
    seek_help: Get emergency help for a racing heart with fever or confusion.
    leads_to: {weight_loss: 70%, palpitations: 70%, feel_heat: 65%, sweating: 55%, tremor: 60%, anxious: 50%,
      hungry: 40%, tired: 55%, poor_sleep: 40%, goitre: 35%, diarrhoea: 20%,
      duration: {hours: 2%, days: 8%, weeks: 35%, months: 55%}}

  dehydration:
    label: Dehydration
    about: The body has lost more water than it has taken in.
    also: [lack of fluids, dehydrated]
    examples: ["I've hardly drunk anything since my stomach upset, and now I'm parched, my mouth is dry, my pee is dark
      and scanty, and I'm dizzy when I stand.",
      "Frail older adult with poor fluid intake, dry mucous membranes, reduced skin turgor, orthostatic dizziness and
      scant concentrated urine.",
      "Infant after two days of fluid losses, listless and thirsty, with sunken eyes, a depressed fontanelle, few tears
      and fewer wet nappies."]
    prior: 0.25%
    risk: {age: {newborn: 4, baby: 3, toddler: 1.5, child: 0.7, teen: 0.5, adult: 0.6, elderly: 3}}
    urgency: today
    advice: Take small, frequent sips of water or a rehydration drink, and get medical advice today.
    seek_help: Get emergency help for confusion, drowsiness or no pee for 12 hours.
    leads_to: {thirsty: 80%, dry_mouth: 85%, little_urine: 78%, dark_urine: 75%, dizzy: 60%, dizzy_on_standing: 75%,
      tired: 70%, headache: 40%, vomiting: 25%, diarrhoea: 25%,
      duration: {hours: 45%, days: 48%, weeks: 5%, months: 2%}}

  heat_exhaustion:
    label: Heat exhaustion
    about: The body has overheated and lost water and salt.
    also: [overheating, sunstroke, heatstroke, heat stroke, heat illness]
    examples: ["I was working outside in the blazing sun all afternoon and now I'm dizzy, sick and weak, pouring with
      sweat, with a pounding head and leg cramps.",
      "Runner in hot humid conditions developed profuse diaphoresis, weakness, nausea, headache, muscle cramps and
      presyncope, with a mildly raised core temperature.",
      "Older adult in a poorly ventilated flat during a heatwave presents with fatigue, intense thirst, dizziness and
      tachycardia, improving with cooling and fluids."]
    prior: 0.1%
    urgency: today
    advice: Move somewhere cool, loosen clothes, wet the skin and drink water. You should improve within 30 minutes.
    seek_help: Call an ambulance if you are no better after 30 minutes or become confused. That may be heatstroke.
    leads_to: {heat_exposure: 95%, dizzy: 70%, headache: 65%, sweating: 70%, thirsty: 70%, nausea: 50%, tired: 80%,
      cramps: 35%, fever: 35%, duration: {hours: 85%, days: 10%, weeks: 3%, months: 2%}}

  hangover:
    label: Hangover
    about: The after-effects of a lot of alcohol.
    also: [too much alcohol, hungover, hung over]
    examples: ["I drank far too much at a party last night and woke up with a splitting head, a dry mouth and a queasy
      stomach, feeling wrecked.",
      "Young adult presents the morning after an alcohol binge with throbbing headache, nausea, thirst, fatigue and
      sensitivity to light and noise.",
      "Patient reports retching, dizziness, xerostomia, malaise and poor concentration on waking after heavy intake of
      wine and spirits at a wedding, easing through the day."]
    prior: 0.2%
    risk: {age: {newborn: 0.02, baby: 0.02, toddler: 0.02, child: 0.05, teen: 0.4, middle_aged: 1.2}, heavy_drinking: 4}
    urgency: self_care
    advice: Drink water, eat something plain and rest. Do not drive until you have recovered.
    seek_help: Get emergency help for vomiting blood, a fit or being hard to wake.
    leads_to: {alcohol_binge: 95%, headache: 85%, nausea: 70%, thirsty: 65%, dry_mouth: 55%, tired: 75%, vomiting: 30%,
      dizzy: 30%, duration: {hours: 85%, days: 10%, weeks: 3%, months: 2%}}

  medicine_side_effect:
    label: Side effect of a medicine
    about: A medicine is causing unwanted effects.
    also: [adverse drug effect, side effect, drug reaction, medication reaction]
    examples: ["Ever since the doctor put me on new tablets last week I've felt queasy, dizzy and tired, with a funny
      taste, and it's worst after each dose.",
      "Patient reports nausea, dry mouth, headache, fine tremor and reduced libido beginning days after initiation of an
      antidepressant, worsening with dose titration.",
      "Older adult with polypharmacy developed light-headedness, somnolence, loose stools and dysgeusia shortly after a
      prescription change, improving when a dose was omitted."]
    prior: 0.4%
    risk: {age: {newborn: 0.02, baby: 0.02, toddler: 0.02, child: 0.05, teen: 0.4, middle_aged: 1.2}}
    urgency: soon
    advice: Ask a pharmacist or the prescriber. Do not stop a prescribed medicine without advice.
    seek_help: Swollen lips or tongue, trouble breathing or a blistering rash is an emergency.
    leads_to: {new_medicine: 93%, nausea: 55%, dizzy: 40%, tired: 40%, headache: 30%, diarrhoea: 22%, dry_mouth: 20%,
      tremor: 10%, bad_taste: 12%, poor_concentration: 12%, low_libido: 10%,
      duration: {hours: 5%, days: 50%, weeks: 38%, months: 7%}}

  poisoning:
    label: Overdose or poisoning
    about: A harmful substance, or too much of a medicine, has been taken.
    also: [overdose, swallowed poison, poisoned, OD, drug overdose]
    examples: ["I swallowed a whole lot of painkillers a couple of hours ago and now I feel sick and drowsy, my stomach
      hurts and I've been vomiting.",
      "Young adult brought in after intentional ingestion of a large quantity of tablets with alcohol, with vomiting,
      abdominal pain and somnolence. Empty blister packs were found.",
      "Toddler found beside an open container of household cleaner, with witnessed accidental ingestion followed by
      retching, hypersalivation and lethargy."]
    prior: 0.04%
    urgency: emergency
    advice: Get emergency help now, even if you feel well. Keep the packet and do not try to be sick.
    seek_help: Some poisons, including paracetamol, do harm before any symptoms show.
    leads_to: {overdose: 95%, nausea: 60%, vomiting: 50%, belly_pain: 35%, confused: 35%, dizzy: 35%, self_harm: 30%,
      duration: {hours: 85%, days: 10%, weeks: 3%, months: 2%}}
    sources: [poisoning_advice]

  carbon_monoxide:
    label: Carbon monoxide poisoning
    about: A gas with no smell, from a faulty heater or stove, is starving the body of oxygen.
    also: [CO poisoning, carbon monoxide, monoxide poisoning]
    examples: ["Since we turned the old gas heater on, everyone in the house has had headaches and felt dizzy and sick,
      and it clears when we go out.",
      "Several household members present in winter with dull headache, nausea, dizziness and fatigue that remit away
      from home. The boiler flue is faulty.",
      "Patient found drowsy and disoriented after running a generator in an enclosed garage, with headache, vomiting,
      dyspnoea and raised carboxyhaemoglobin."]
    prior: 0.02%
    urgency: emergency
    advice: Get everyone into fresh air now and call the emergency number. Do not go back inside.
    seek_help: Have the appliance checked before anyone uses it again.
    leads_to: {fumes: 88%, headache: 90%, dizzy: 70%, nausea: 60%, tired: 70%, confused: 25%, breathless: 25%,
      sick_contact: 50%, duration: {hours: 15%, days: 30%, weeks: 25%, months: 30%}}
    sources: [carbon_monoxide_advice]

  blood_cancer:
    label: Leukaemia or lymphoma
    about: A rare cancer of the blood or the lymph glands. Other causes of these symptoms are much more common.
    also: [blood cancer, leukemia, leukaemia, lymphoma, Hodgkin's]
    examples: ["For weeks I've been exhausted and losing weight, I soak the sheets at night, I have painless lumps in my
      neck and bruises keep appearing by themselves.",
      "Young adult with persistent painless rubbery cervical lymphadenopathy, drenching night sweats, intermittent
      fever, generalised pruritus and unintentional weight loss.",
      "Child with weeks of pallor, lethargy, easy bruising, petechiae, gingival bleeding, bone pain and recurrent
      infections. Hepatosplenomegaly is found."]
    prior: 0.03%
    urgency: today
    advice: Ask a doctor today about an urgent blood test.
    seek_help: Get emergency help for bleeding that does not stop or a high fever.
    leads_to: {tired: 85%, swollen_glands: 60%, weight_loss: 55%, sweating: 55%, night_sweats: 90%, bruising: 50%,
      pale: 50%, fever: 35%, slow_healing: 35%, bleeding_gums: 20%,
      duration: {hours: 2%, days: 8%, weeks: 35%, months: 55%}}

  chronic_fatigue:
    label: Long-lasting fatigue syndrome
    about: Exhaustion that lasts for months and is not eased by rest, often after an infection.
    also: [ME, chronic fatigue syndrome, long COVID, post-viral fatigue, CFS, chronic fatigue,
      myalgic encephalomyelitis]
    examples: ["Since a virus last year I've been exhausted all the time, I wake unrefreshed with brain fog, and even a
      short walk puts me in bed for days.",
      "Woman with over six months of disabling fatigue, post-exertional malaise, unrefreshing sleep, cognitive
      dysfunction and diffuse myalgia. Routine investigations are normal.",
      "Previously active patient has persistent exhaustion, orthostatic intolerance, headaches and impaired
      concentration months after a coronavirus infection, relapsing after minor exertion."]
    prior: 0.15%
    risk: {age: {newborn: 0.02, baby: 0.02, toddler: 0.05, child: 0.3, elderly: 0.7}, sex: {female: 2.5}}
    urgency: soon
    advice: See a doctor to rule out other causes. Pace your activity and do not push through.
    seek_help: Get help sooner if you lose weight or have fevers.
    leads_to: {tired: 95%, crash_after_effort: 88%, poor_concentration: 75%, poor_sleep: 60%, body_aches: 50%,
      headache: 40%, after_cold: 40%, dizzy: 30%, duration: {hours: 2%, days: 3%, weeks: 15%, months: 80%}}

findings:
  duration:
    label: How long it has gone on
    ask: How long has this been going on?
    help: If it comes and goes, count from when it first began.
    states:
      hours:
        label: Less than a day
        also: [since this morning, started today, since last night, few hours, an hour ago, minutes ago]
      days:
        label: 1 to 6 days
        also: [since yesterday, started yesterday, few days, couple of days, several days, since the weekend]
      weeks:
        label: 1 to 6 weeks
        also: [since last week, few weeks, couple of weeks, several weeks, for weeks, over a week, fortnight]
      months:
        label: More than 6 weeks
        also: [for months, few months, several months, for years, long time, since last year]
    unit: days
    ranges: {hours: [0, 1], days: [1, 7], weeks: [7, 42], months: [42, inf]}
    also: [for N, N ago, past N, last N, N now]
    otherwise: {hours: 15%, days: 40%, weeks: 25%, months: 20%}

  fever:
    label: Fever
    ask: Do you have a fever?
    help: A temperature of about 38 °C (100 °F) or more, or feeling hot to touch on the chest or back.
    unit: °C
    ranges: {no: [30, 37.8], yes: [37.8, 45]}
    also: [fever, feverish, high temperature, temperature, burning up, febrile, running a temp, forehead is hot,
      body is hot, pyrexia, pyrexial, hot to touch all over]
    also_not: [normal temperature, afebrile]
    examples: [I have a fever, I'm running a temperature, she is burning up, his forehead feels really hot,
      the thermometer shows a raised temperature, my body is very hot like fever, the baby feels boiling to the touch,
      I've been feverish, he's spiking a temp, my child is hot all over and needs Calpol, febrile on arrival,
      patient reports pyrexia, My body temperature is high, I am having fever, When I touch my forehead it is very hot,
      I feel like I am burning inside with fever, My whole body is hot like an oven,
      I checked and my temperature is above normal, I feel feverish in the evening, My wife says I am hot to the touch,
      I have a little temperature, Fever is coming to me again,
      I put wet towels on my head to bring my temperature down, My body is heating up like I am ill,
      "Something is wrong with my temperature, it is up", I woke up hot with a fever,
      It feels like my skin is on fire with temperature, I have a problem of high body heat and fever,
      I can't get my temperature down, My fever is not going away, "My temperature is not normal, it is high",
      I can't go to work because I have fever, Tablets do not bring down my fever,
      "I am not able to cool down, I am so feverish"]
    otherwise: 4%

  chills:
    label: Chills or shivering
    ask: Do you have chills or shivering?
    also: [chills, shivering, shivery, rigors, teeth chattering, shaking with cold, shivers, going hot and cold]
    examples: [I can't stop shivering, I keep getting the chills, my teeth are chattering under three blankets,
      he is shaking with cold in a warm room, goosebumps and waves of cold run through me,
      I keep going hot then freezing, my body shivers very much, episodes of rigors, she has the shivers,
      shaking chills reported, My body is shaking from cold, I get shivers even under the blanket,
      I feel a cold wave going down my spine, I am having chills and trembling with cold,
      It feels like ice water is poured over me, When I get out of bed I start to shiver,
      Suddenly I get very cold and shake, I have goose bumps and shivers all over,
      My teeth knock together from shivering, I shiver as if I were standing in snow, Cold attacks come over my body,
      I wrap myself in quilts and still tremble, I have a shivery bad feeling,
      "Something is wrong, I keep shaking with cold", Every evening the shivering comes,
      I feel chilly and shaky like with flu, I can't control the shivers, The chills do not stop,
      "Blankets are not helping, I still shiver", I can't hold my cup because I am shivering with cold,
      I am not able to stop my teeth chattering, I can't get rid of these cold shakes]
    otherwise: 3%

  tired:
    label: Tiredness or weakness
    ask: Do you feel unusually tired or weak?
    also: [tired, fatigue, exhausted, no energy, low energy, worn out, lethargic, feel weak, drained, malaise,
      no strength, sluggish, can't wake up in the morning, hard to wake up in the morning, hard to wake up for work,
      knackered, lack of energy, wiped out, knocked out by flu, can't wake up early, tiredness, lethargy, exhaustion,
      asthenia, lassitude, general weakness, feel run down, feel shattered]
    examples: [I'm tired all the time, I have no energy at all, I feel completely wiped out,
      I can barely drag myself through the day, my whole body feels weak, I am without force in my body,
      she is worn out and lies on the sofa, I'm absolutely knackered, everything feels like a huge effort,
      he seems listless and run down, complains of fatigue and malaise, generalised weakness and lethargy,
      I feel weak in my body, When I wake up I am already tired, After small jobs I need to lie down,
      My body feels heavy and without power, It feels like my battery is empty, I am having too much weakness,
      I get exhausted very quickly, Something is wrong with my energy, I feel drained and lazy all day,
      Every time I do housework I am worn out, I have a problem of general weakness, All my strength is gone,
      I just want to stay in bed and rest, Even lifting a spoon feels like a big effort,
      I feel feeble like a very old person, My body is like a wet rag, I have low stamina and constant fatigue,
      I feel weak and run down, "I can't get out of bed, I am so tired", I don't have strength to do anything,
      I am not as strong as I was, Rest does not give me my energy back,
      I can't finish my work because I get so exhausted, I am not feeling fresh or active,
      I don't have any power in my body]
    otherwise: 15%

  body_aches:
    label: Aching muscles all over
    ask: Do you have aching muscles all over?
    also: [body aches, muscle pain, aching all over, achy all over, myalgia, everything hurts, aching limbs, body pain,
      muscles ache all over, muscle aches, myalgias, aches and pains]
    examples: [I ache all over, all my muscles are sore, my body feels like it was hit by a truck,
      my arms and legs are achy, pain in my whole body, he says everything hurts, I feel battered from head to toe,
      every muscle is tender and aching, diffuse myalgia, generalised muscle aches, "When I move, all my muscles hurt",
      I have pain in my muscles, "Something is wrong with my muscles, they are so sore", My whole body is paining,
      It feels like somebody beat me with a stick all over, I have discomfort in the muscles everywhere,
      I have a muscle pain problem, My muscles burn even when I rest, I feel sore as if I did a hard workout,
      Every time I get up my body aches, My muscles are tender when I press them, I hurt from my head to my toes,
      There are twinges in muscles all around my body, I have body pain and need a massage all the time,
      The flesh of my arms and legs is aching, After small activities my muscles ache a lot,
      My muscles feel tight and painful, I can't move without my muscles hurting,
      I can't get comfortable because my whole body aches, There is no part of my body that does not hurt,
      I am not able to work with this body pain, I can't exercise because my muscles are too sore,
      My muscle soreness does not go away]
    otherwise: 4%

  poor_appetite:
    label: Loss of appetite
    ask: Have you lost your appetite?
    also: [loss of appetite, lost appetite, no appetite, poor appetite, off food, not hungry, not eating,
      don't feel like eating, don't want to eat, reduced appetite, decreased appetite, inappetence]
    also_not: [eating normally, good appetite]
    examples: [I've gone off my food, I don't feel like eating, she only picks at her meals, I am never hungry now,
      I have to force myself to eat, appetite is reduced, When food is served I only take two bites,
      My hunger has disappeared, I force myself to eat, Something is wrong with my appetite,
      I skip meals because food has lost its appeal, I am eating much less than before,
      I don't have any desire for food, I am not hungry at all]
    otherwise: 6%

  sweating:
    label: Sweating a lot
    ask: Are you sweating much more than usual?
    also: [sweating, sweaty, sweats, perspiring, drenched in sweat, diaphoresis, diaphoretic, hyperhidrosis,
      perspiration]
    examples: [I'm sweating buckets, I sweat much more than usual, my shirt is soaked with sweat,
      sweat is running down his face, I keep breaking into a sweat, too much sweat comes from my body,
      she is really sweaty just sitting still, I'm perspiring heavily, patient is diaphoretic, excessive perspiration,
      I sweat even when I sit still, My shirt gets wet with sweat, I have a sweating problem,
      Sweat runs down my face like rain, My armpits and palms are always wet, I am perspiring too much,
      I can't stop sweating, "I can't stay dry, I sweat through everything"]
    otherwise: 3%

  swollen_glands:
    label: Swollen glands
    ask: Do you have swollen glands?
    help: Tender lumps at the sides of the neck, in the armpits or in the groin.
    also: [swollen glands, swollen lymph nodes, glands are up, enlarged lymph nodes, tender glands, lumps in neck,
      lymph nodes hurt, lymphadenopathy, adenopathy, enlarged glands]
    examples: [the glands in my neck are up, I can feel tender lumps under my jaw, the nodes in my armpit are swollen,
      he has swollen glands in his groin, pea-sized nodes down the side of my neck, tender cervical lymphadenopathy,
      I feel small balls on the sides of my neck, My lymph nodes are big,
      When I touch under my jaw there is a swollen gland, I have a gland swelling behind my ear,
      There is a tender node like a bean in my armpit, "Something is wrong with my glands, they are enlarged",
      The swollen nodes in my neck do not go down, I can't button my collar because my glands are swollen]
    otherwise: 2%

  high_fever:
    label: Very high fever
    ask: Is the fever very high, 39 °C (102 °F) or more?
    after: fever
    unit: °C
    ranges: {no: [30, 39], yes: [39, 45]}
    also: [high fever, very high temperature, raging fever, severe fever, extreme fever, fever really high,
      fever through the roof, hyperpyrexia, high grade fever]
    also_not: [mild fever, slight fever, low grade fever]
    examples: [my fever is extremely high, her temperature is through the roof, he has a raging fever,
      the thermometer reads dangerously high, high-grade pyrexia]
    otherwise: 25%

  fever_in_waves:
    label: Fever that comes in waves
    ask: Does the fever come in waves, with better spells between?
    after: fever
    also: [fever comes and goes, intermittent fever, fever in waves, fever spikes, recurring fever]
    examples: [the fever comes and goes, my temperature drops and then shoots up again,
      she gets bouts of fever with good spells between, the fever returns every other day,
      intermittent cyclical pyrexia]
    otherwise: 12%

  night_sweats:
    label: Night sweats
    ask: Do the sweats soak your clothes or sheets at night?
    after: sweating
    also: [night sweats, wake up drenched, sweating in bed, nocturnal sweating, sheets soaked with sweat]
    examples: [I wake up drenched in sweat, I sweat through my pyjamas at night,
      we have to change the sweaty sheets overnight, he soaks the pillow with sweat while asleep,
      drenching nocturnal sweats, When I wake up my pillow is wet with sweat, I sweat a lot in my sleep,
      I have to change my pajamas in the night, It is like I showered in bed, I have a problem of sweating at night,
      Every night my sheets get soaked, I can't sleep a night without sweating,
      My bed is never dry in the morning from sweat]
    otherwise: 25%

  sudden_onset:
    label: Came on within minutes
    ask: Did it come on suddenly, within minutes?
    also: [came on suddenly, all of a sudden, out of nowhere, sudden onset, started suddenly, sudden, out of the blue,
      in an instant, abrupt onset, started abruptly]
    also_not: [came on gradually, came on slowly]
    examples: [it came on all of a sudden, it hit me out of nowhere, one minute I was fine and the next it started,
      it began in an instant, it struck like a switch being flipped, "it started very quick, in one moment",
      it came out of the blue, it happened to him really suddenly, abrupt onset, "onset was acute, within seconds"]
    otherwise: 15%

  recurrent:
    label: Has happened before
    ask: Have you had attacks like this before?
    also: [keeps coming back, happened before, recurring, keeps happening, flares up, had the same before, recurrent,
      previous episodes]
    also_not: [first time]
    examples: [this has happened to me before, it keeps coming back, I get these attacks every so often,
      she has had the same thing several times, it flares up again and again, history of similar episodes]
    otherwise: 15%

  sick_contact:
    label: Someone close has the same
    circumstance: true
    ask: Has someone close to you had the same thing lately?
    also: [going around, caught it at school, family has the same, others are ill, outbreak, sick contact, ill contacts]
    examples: [my partner has the same thing, it's going round at school, everyone at work has been off with it,
      I caught it from my kids, others in the house are ill too, known sick contacts]
    otherwise: 7%

  weight_loss:
    label: Losing weight without trying
    ask: Have you lost weight without trying?
    also: [weight loss, lost weight, losing weight, getting thinner, clothes are loose, lost pounds, cachexia]
    examples: [I'm losing weight without trying, my clothes are hanging off me,
      the pounds are dropping off for no reason, he has become very thin, I've had to tighten my belt two holes,
      unintentional weight loss, My clothes have become loose, I am getting thinner without dieting,
      Every time I step on the scale it shows less, People say I look skinny now, I had to make a new hole in my belt,
      My weight is dropping for no reason, I can't keep my weight up, I am not dieting but I keep losing kilos]
    otherwise: 1.5%

  weight_gain:
    label: Gaining weight
    ask: Have you put on weight for no clear reason?
    also: [weight gain, put on weight, getting fatter, gained weight]
    examples: [I keep putting on weight, I'm getting heavier though I eat the same, my clothes have all got too tight,
      she has piled on the pounds, unexplained weight gain, I am getting fat, My clothes have become too tight,
      Every time I weigh myself it is more, I put on kilos though I eat the same,
      I have a problem with increasing weight, My body is getting heavier and bigger, I can't stop gaining weight,
      My old trousers do not fit since I got heavier]
    otherwise: 1.5%

  thirsty:
    label: Very thirsty
    ask: Are you much thirstier than usual?
    also: [thirsty, thirst, drinking lots of water, parched, gasping for a drink, drinking constantly,
      can't stop drinking water, polydipsia]
    examples: [I'm thirsty all the time, no amount of water quenches my thirst, he keeps asking for drinks,
      I am gulping glass after glass of water, I want to drink water always, marked polydipsia,
      I want to drink water all the time, After drinking I am thirsty again, I finish many bottles and still want more,
      It feels like I crossed a desert, I am having too much thirst, I get up at night to drink,
      I can't quench my thirst, Water does not satisfy me]
    otherwise: 2%

  hungry:
    label: Hungrier than usual
    ask: Are you much hungrier than usual?
    also: [always hungry, increased appetite, excessive hunger, very hungry, food cravings, increased hunger, ravenous,
      constant hunger, polyphagia, hyperphagia]
    examples: [I'm hungry all the time, I'm starving again right after a meal,
      she eats far more than usual and wants more, my appetite has shot up, reports polyphagia]
    otherwise: 0.7%

  feel_cold:
    label: Feeling the cold more
    ask: Do you feel the cold more than other people?
    also: [always cold, sensitive to cold, cold intolerance, can't get warm]
    examples: [I feel the cold more than anyone else, I'm always freezing when others are comfortable,
      I wear jumpers even in summer, she can never get warm, intolerance of cold, I feel cold all the time,
      I am cold even when the weather is hot, When others wear T-shirts I need a coat, My body is always cold inside,
      It feels like I live in a fridge, I am too sensitive to cold, I keep turning the heating up,
      I have a problem of feeling cold, I sleep with three blankets in summer,
      "Something is wrong, I am freezing in a warm room", The cold goes into my bones,
      Every time the fan is on I feel frozen, I wear many layers and still feel cold, I am feeling too much cold,
      I sit next to the heater to stay warm, I get cold very easily now, I can't get warm,
      "I can't stand air conditioning, I freeze", My body does not warm up, I am not able to tolerate cold weather,
      I never feel warm enough, Hot drinks do not take away my cold feeling]
    otherwise: 1.5%

  feel_heat:
    label: Unable to bear heat
    ask: Do you find warm rooms hard to bear?
    also: [heat intolerance, can't stand heat, sensitive to heat, always too warm]
    examples: [I can't bear warm rooms, I'm always too hot when everyone else is fine,
      I need the windows open even in winter, she overheats at the slightest warmth, intolerance of heat]
    otherwise: 0.7%

  pale:
    label: Looking pale
    ask: Do you look paler than usual?
    also: [pale, pallor, white as a sheet, ashen, paleness, pasty skin]
    examples: [I look really pale, she is as white as a sheet, the colour has drained from his face,
      people say I look washed out, my skin has lost its color, pallor noted]
    otherwise: 2%

  bruising:
    label: Bruising for no reason
    ask: Do you bruise for no reason?
    also: [bruise easily, unexplained bruises, random bruises, covered in bruises, easy bruising, spontaneous bruising]
    examples: [I bruise at the slightest touch, bruises keep appearing for no reason,
      she has bruises that we can't explain, I find purple marks without bumping into anything, spontaneous ecchymoses,
      I find blue marks and have no idea why, A small touch gives me a bruise, I have a problem of easy bruising,
      Bruises appear on my legs by themselves, My skin bruises like a peach, When I wake up there are new bruises,
      I didn't hit anything but I have bruises, I can't explain these black and blue marks]
    otherwise: 0.5%

  slow_healing:
    label: Slow healing or repeated infections
    ask: Do cuts heal slowly, or do you keep getting infections?
    also: [slow healing, wounds heal slowly, cuts don't heal, wounds not healing, frequent infections,
      keep getting infections, trouble healing, long to heal, longer to heal, prone to infections, recurrent infections,
      delayed healing]
    examples: [my cuts take forever to heal, I get one infection after another, little scratches stay open for ages,
      he picks up every infection going, delayed wound healing]
    otherwise: 0.7%

  confused:
    label: Confused or hard to wake
    ask: Are you newly confused, or unusually hard to wake?
    help: Not knowing where you are or not making sense, or a child who is floppy and hard to rouse.
    also: [confused, confusion, disoriented, delirious, hard to wake, unresponsive, won't wake up, very drowsy,
      unconscious, no pulse, can't find a pulse, cardiac arrest, can't rouse, gone limp, won't come round,
      not coming around, barely conscious, not conscious, semi conscious, talking nonsense, incoherent,
      baby is lifeless, lying there not moving, drifting out of consciousness, keeps losing consciousness, delirium,
      disorientated, disorientation, altered mental status, obtunded, stuporous, comatose, unrousable, unarousable,
      baby is floppy, gone floppy, in and out of consciousness, doing CPR]
    examples: [she is suddenly very confused, he doesn't know where he is, I can't wake my husband,
      the baby is floppy and hard to rouse, mum is talking gibberish and doesn't recognise us,
      he isn't responding when I shout or shake him, she keeps drifting in and out of consciousness,
      I feel muddled and can't tell what day it is, my father does not open eyes or answer,
      he is lying there unconscious, she is so drowsy we can't keep her awake, he's gone limp and lifeless,
      acute altered mental status, disoriented with a reduced level of consciousness, I can't wake him up,
      I can't wake her, he has collapsed and is not responding, she isn't responding, not responding to me at all]
    otherwise: 0.3%

  mottled:
    label: Blue, grey or mottled skin or lips
    ask: Do the skin or lips look blue, grey or mottled?
    help: On brown or black skin, look at the lips, tongue and palms.
    also: [blue lips, mottled, grey lips, bluish skin, cyanosis, purple lips, face is blue, blue around the mouth,
      blue tongue, gone grey in the face, skin turned grey, face turned grey, cyanotic, cyanosed, mottling,
      baby turning blue, baby gone blue, face turned purple]
    examples: [his lips are turning blue, her skin has gone blotchy and marbled, the baby looks blue around the mouth,
      his face has turned a horrible grey, my lips look purple, her tongue has a bluish tinge,
      the skin is becoming blue colour, she's going blue in the face, his legs are cold with a purple lacy pattern,
      he looks dusky and ashen grey, central cyanosis, "mottled, poorly perfused skin"]
    otherwise: 0.3%

  cold_sweat:
    label: Cold, clammy sweat
    ask: Have you broken out in a cold, clammy sweat?
    also: [cold sweat, clammy, pale and sweaty, sweating and clammy, grey and sweaty, cold and sweaty, clamminess]
    examples: [I've broken out in a cold sweat, my skin is cold and clammy, he is all clammy,
      icy sweat is running down my back, her forehead is cold and wet, cold water is coming from my skin,
      dad has gone cold and sweaty, I'm drenched in a chilly sweat, his skin feels damp and cool to touch,
      "cool, clammy and diaphoretic"]
    otherwise: 0.7%

  fast_breathing:
    label: Breathing very fast
    ask: Are you breathing much faster than usual?
    also: [breathing fast, rapid breathing, panting, hyperventilating, breathing quickly, tachypnoea, tachypnea,
      tachypneic, tachypnoeic, hyperventilation]
    examples: [I'm breathing really fast, she is panting while lying still, his breaths are quick and shallow,
      the baby's chest is going up and down very quickly, I can't slow my breathing down, he takes breath very quick,
      she's taking deep rapid breaths, I keep hyperventilating, tachypnoeic at rest, raised respiratory rate]
    otherwise: 0.7%

  little_urine:
    label: Peeing much less than usual
    ask: Have you peed much less than usual today?
    also: [barely peeing, not peed all day, dry nappies, fewer wet nappies, dry diapers, less urine, oliguria,
      reduced urine output]
    examples: [I've hardly peed today, her nappies have stayed dry, he has far fewer wet diapers,
      I'm making very little urine, I haven't needed a wee all day, reduced urine output]
    otherwise: 0.7%

  dry_mouth:
    label: Dry mouth
    ask: Do you have a dry mouth?
    also: [dry mouth, dry tongue, cotton mouth, xerostomia]
    examples: [my mouth is so dry, my tongue sticks to the roof of my mouth, I have hardly any saliva,
      my mouth feels like cotton wool, dry oral mucosa, My mouth feels like cotton,
      When I talk my tongue sticks to my mouth, I have very little saliva, I wake up with my mouth dried out,
      I have a dryness problem in my mouth, I sip water to wet my tongue, I can't make enough spit,
      My mouth does not stay moist]
    otherwise: 2%

  goitre:
    label: Swelling at the front of the neck
    ask: Do you have a swelling at the front of the neck?
    also: [goitre, goiter, swollen thyroid, enlarged thyroid, lump front of neck, thyromegaly]
    examples: [there's a swelling at the front of my neck, the base of my neck bulges below the Adam's apple,
      her thyroid looks bigger, a lump in my neck moves when I swallow, diffuse thyroid enlargement]
    otherwise: 0.3%

  fruity_breath:
    label: Fruity-smelling breath
    ask: Does your breath smell fruity, like pear drops?
    also: [fruity breath, pear drops, acetone breath, ketotic breath, high ketones]
    examples: [my breath smells fruity, his breath smells like pear drops, her breath smells of nail polish remover,
      there's a sickly sweet smell on his breath, smell from mouth is like acetone, my breath is like overripe apples,
      she breathes out a sweet chemical odor, people say my breath smells of candy, ketotic breath,
      acetone odour on the breath]
    otherwise: 0.3%

  blood_sugar:
    label: Blood sugar reading
    ask: If you have measured your blood sugar, what was it?
    states:
      high:
        label: High
        also: [high blood sugar, high glucose, sugar levels high, hyperglycaemia, hyperglycemia]
        examples: [my blood sugar is very high, the glucose meter just says HI, her sugars are way above target,
          capillary glucose is elevated]
      low:
        label: Low
        also: [low blood sugar, low glucose, sugar dropped, hypo, hypoglycaemia, hypoglycemia]
        examples: [my blood sugar has dropped too low, his glucose monitor is alarming low,
          fingerstick glucose is below range]
      normal:
        label: Normal
        also: [normal blood sugar, normal glucose]
        examples: [my blood sugar reading was fine, glucose is within the normal range]
    cost: 3
    otherwise: {high: 4%, low: 1%, normal: 95%}

  missed_meal:
    label: Started after a missed meal
    ask: Did it start after a missed meal?
    also: [missed a meal, skipped a meal, skipped lunch, skipped breakfast, been fasting all day]
    examples: [it started after I skipped lunch, I hadn't eaten anything all day, he went without breakfast,
      it came on while I was fasting, onset after a delayed meal]
    otherwise: 2%

  heat_exposure:
    label: Time in strong sun or heat
    ask: Did it start after time in strong sun or heat?
    also: [out in the sun, strong sun, heatwave, hot weather, sunbathing, hot day, overheated, heat exposure]
    examples: [I was out in the hot sun all day, it started while working in the heat,
      she was shut in a boiling hot car, we were hiking in a heatwave, prolonged exposure to high temperatures]
    otherwise: 0.7%

  alcohol_binge:
    label: A lot of alcohol the night before
    ask: Did it start after drinking a lot of alcohol?
    also: [hangover, hungover, got drunk, binge drinking, too much alcohol]
    examples: [I got very drunk last night, I had way too many beers, he was doing shots all evening,
      we had a heavy night on the booze, following an alcohol binge]
    otherwise: 1.5%

  new_medicine:
    label: Started a new medicine
    circumstance: true
    ask: Did it start after you began a new medicine?
    also: [new medicine, new medication, new tablets, started antibiotics, after taking medication, side effect,
      new drug, new pills, started penicillin]
    examples: [I've just started some new tablets, it began after the doctor changed my prescription,
      she was recently put on antibiotics, it started when my dose was raised, recently commenced a new medication]
    otherwise: 2%

  after_cold:
    label: Followed a cold or flu
    circumstance: true
    ask: Did it start during or just after a cold or flu?
    also: [after a cold, after flu, recent cold, after a virus, following a cold, post viral, recent URI, recent URTI]
    examples: [it started after I had a cold, I was just getting over the flu, she had the sniffles just before this,
      it came on at the tail end of a virus, preceded by an upper respiratory infection]
    otherwise: 4%

  fumes:
    label: Near a heater or fumes
    ask: Is it worse in one building, or near a boiler, stove or heater?
    also: [carbon monoxide, faulty boiler, gas heater, exhaust fumes, better away from home, CO alarm, gas leak]
    examples: [the carbon monoxide alarm is going off, it's worse whenever the boiler is on,
      I feel better as soon as I leave the house, we've been using an old gas heater,
      the stove burns yellow and leaves soot, he was in the garage with the engine running,
      we burned charcoal inside the room for warm, the generator was running indoors, I breathed in a lot of fumes,
      exposure to a faulty furnace]
    otherwise: 0.3%

  overdose:
    label: Swallowed poison or too much medicine
    ask: Have you swallowed something harmful, or taken too much of a medicine?
    also: [overdose, overdosed, took too many pills, took too many tablets, took too much medicine,
      took too much paracetamol, took too many paracetamol, took too much tylenol, took too many painkillers,
      took too much insulin, swallowed too many pills, took handful of pills, took handful of tablets,
      swallowed bottle of pills, took whole bottle of pills, took whole pack of paracetamol, swallowed poison,
      drank poison, drank bleach, swallowed bleach, drank antifreeze, drank weedkiller, swallowed detergent,
      swallowed battery, swallowed magnet, ate laundry pod, ate dishwasher tablet, ate toadstool,
      ate poisonous mushroom, ate poisonous berries, oded, toxic ingestion, ate rat poison, swallowed rat poison]
    examples: [I took too many pills, I swallowed a whole packet of paracetamol, my toddler drank some bleach,
      she got into grandma's tablets and ate some, he has overdosed on heroin, the baby swallowed a button battery,
      I accidentally injected far too much insulin, he ate wild mushrooms that may be poisonous,
      my son bit into a laundry pod, she drink the poison for insects, I downed a handful of sleeping tablets,
      I gave my child much more medicine than the dose, intentional overdose of prescribed medication,
      accidental ingestion of a household chemical]
    otherwise: 0.2%

  crash_after_effort:
    label: Wiped out for days after small efforts
    ask: Does a small effort leave you wiped out for a day or more?
    after: tired
    also: [post exertional malaise, crash after activity, wiped out for days]
    examples: [a short walk wipes me out for days, I crash the day after doing anything,
      even a shower leaves me in bed until tomorrow, she pays for small efforts with days of exhaustion,
      post-exertional malaise]
    otherwise: 6%

groups:
  feeling_ill:
    ask: Do you have any of these?
    findings: [fever, chills, tired, body_aches, poor_appetite, sweating, swollen_glands]

  body_changes:
    ask: Have you noticed any of these changes?
    findings: [weight_loss, weight_gain, thirsty, hungry, feel_cold, feel_heat, pale, bruising, slow_healing]

  danger_signs:
    ask: Do any of these apply?
    findings: [confused, mottled, cold_sweat, fast_breathing, little_urine]

  circumstances:
    ask: Did it start after any of these?
    findings: [missed_meal, heat_exposure, alcohol_binge, new_medicine, after_cold, fumes, overdose]

  main_complaints:
    ask: Do you have any of these?
    findings: [fever, cough, headache, belly_pain, rash, joint_pain, breathless, dizzy, low_mood]

  other_complaints:
    ask: Do you have any of these as well?
    findings: [chest_pain, nausea, back_pain, numbness, frequent_urine, blurred_vision, weight_loss, poor_sleep,
      sore_throat]

  pattern:
    ask: Do any of these describe it?
    findings: [sudden_onset, recurrent, worse_at_night, worse_on_movement, symptoms_passed, sick_contact, after_cold,
      stress]

  fever_details:
    ask: Do any of these go with the fever?
    findings: [high_fever, fever_in_waves, fever_rising, night_sweats, stiff_neck, rash, confused, travel]

  history:
    ask: Do any of these apply to you?
    findings: [diabetes, known_asthma, known_copd, heart_disease, allergies, weak_immunity, overweight, smoker,
      heavy_drinking]

  recent_events:
    ask: Do any of these apply to you?
    findings: [pregnant, recent_birth, travel, immobile, new_partner, blood_thinners, anti_inflammatories, new_medicine]

red_flags:
  sepsis:
    when: {fever: yes}
    any: {confused: yes, mottled: yes}
    urgency: emergency
    say: A fever with confusion, drowsiness or mottled skin could be sepsis. Call {emergency_number} now.
    check_with: [fever]
    sources: [sepsis_signs]
    examples: [My mum has a high fever and is talking nonsense, He's burning up and I can barely wake him,
      My baby is hot and her skin has gone blotchy and cold, I have an infection and feel like I'm going to die,
      She had a water infection and now she's shivering and doesn't know where she is,
      "Since the operation he's feverish, grey and breathing very fast", My toddler has a temperature and is floppy,
      I'm shaking uncontrollably with fever and can't think where I am,
      Dad's cut got infected and now he's hot and delirious, Her temperature is very high and her lips look blue,
      My wife gave birth last week and is now feverish and really drowsy,
      It's probably only flu but he's not making much sense, Father has big fever and not know who we are,
      "She has a fever, freezing hands and purple marbled legs", I think this infection has got into my blood,
      "Febrile, hypotensive and newly confused, query sepsis",
      "Mum's teeth are chattering, she's boiling, and thinks it's 1975",
      "He's been on antibiotics three days and now he's clammy, panting and hardly with it",
      "Never felt this ill, shivering violently and haven't peed since yesterday",
      Red line running up my arm from the bite and I'm feverish and faint,
      Her knees look like purple lace and her body is scorching,
      "My wound stinks, my heart is racing and I can't stand for the shakes",
      "Grandad's catheter is cloudy and he's gone hot, drowsy and vague",
      After chemo she's got the chills and is slurring and going downhill fast,
      "Left a tampon in, now high temp, sunburn-looking rash and I keep nearly fainting",
      "Since the miscarriage I've had foul discharge, chills and feel like I'm slipping away",
      "His chickenpox went angry and now he's roasting, grunting and won't wake fully",
      "The baby was hot all night and now she's cold, patchy and whimpering",
      My tooth abscess has me shaking all over and seeing things,
      "Dad's chest infection has turned, he's mumbling and his pressure is really low",
      Nan's bedsore is oozing and today she's burning and can't hold her head up,
      Mammy is roasting and raving and her hands are like ice,
      "He's real crook from that coral cut, shivering and away with the fairies",
      "High fever five days, now BP is falling and he is talking irrelevantly",
      "Sugar patient with foot wound, now fever with shivering and not passing urine",
      Her body is very hot and she is seeing people who are not there,
      Him body dey hot well well and e no know person again,
      "After surgery my mother has much fever, breath quick, skin like marble",
      "I have no spleen, a dog nipped me and now I'm freezing and going blotchy",
      "Thought it was a bug but he's worse every hour, feverish and a horrible slate colour",
      Where I inject is hot and swollen and I'm rattling with fever and can't think]

  very_unwell:
    any: {confused: yes, mottled: yes}
    urgency: emergency
    screen: true
    say: >-
      New confusion, being hard to wake, or blue, grey or mottled skin needs emergency care. Call {emergency_number}
      now. If the person is unconscious and not breathing normally, start CPR.
    check_with: []
    sources: [stroke_signs]
    examples: [I can't wake my husband up, She's on the floor and not responding, He collapsed and isn't breathing,
      My baby has gone limp and floppy, His lips are turning blue, I found my mum unconscious in the bathroom,
      I can't feel a pulse, We pulled him out of the pool and he's not moving, Grandad suddenly doesn't know who we are,
      She's making strange gasping noises and won't open her eyes, We're doing CPR on him right now,
      My friend passed out drunk and we can't rouse her, He is diabetic and acting strange and barely answering,
      My daughter is unusually sleepy and I can't keep her awake, She's gone grey and cold and just stares,
      Dad is slumped in his chair and won't answer me, My newborn won't wake for feeds and feels like a rag doll,
      He keeps slipping in and out of consciousness, "Nan isn't herself today, she's rambling and all muddled",
      "My wife not wake up, please help", I think he might be dead,
      He was out in the heat and now he's babbling and has stopped sweating,
      She was found outside freezing cold and is mumbling and sleepy, The baby went blue and stiff for a moment,
      I suddenly don't know where I am or how I got here, His skin is all mottled and purple,
      He dropped on the pitch and hasn't got up, I shook her and shouted but got nothing,
      My son's eyes rolled back and he hasn't come round, He's snoring oddly and doesn't react when I pinch him,
      Probably nothing but mum has been impossible to wake since lunch, Resident found unresponsive in bed,
      He just keeled over at dinner and isn't moving,
      My wife crumpled in the kitchen and her chest isn't going up and down,
      "Can't hear a heartbeat, he's just lying there", "Someone has gone to get the defib, what do I do",
      A man dropped at the bus stop and has no signs of life, Mom's eyes are open but there's nobody there,
      Daddy is lying on the carpet and he won't get up or talk, Threw water on his face and he didn't even flinch,
      She fainted ten minutes ago and still hasn't come to,
      Himself is after collapsing in the yard and I can't get a word out of him,
      Me mam's taken a bad turn and there's no stirring her,
      My mate's flaked out on the ground and gone a shocking colour,
      Papa fell down suddenly and is not giving any response, Mother has become senseless and hands and feet are cold,
      "My brother just slumped, we are calling his name and he is not answering",
      "My pikin body don weak, e no dey open eye", "Grandmother is like sleeping but too deep, we shake and nothing",
      There's a rattle in his throat and he's gone waxy,
      Don't like to bother anyone but my husband is cold and hasn't stirred all day,
      Dad's putting his shoes in the oven and calling me by his sister's name,
      "She was sharp this morning, now she's plucking at the sheets and talking rubbish",
      He answers every question with something random and keeps nodding off,
      Auntie is suddenly talking irrelevant and not recognising family members,
      My wife keeps asking where she is and we're in our own living room, He can only groan when I say his name,
      "She's white as a sheet, drenched, and blacks out whenever she sits up",
      "Something is terribly wrong, I'm fading and can't stay conscious",
      I feel the life draining out of me and can't lift my head, My baby's arms just drop when I lift them,
      Went to the cot and he's dusky and not moving, My little one is purple round the mouth and hardly reacting,
      Bub's like a wet noodle and won't look at me, The baby only makes a faint moan and has turned ashen,
      My three year old is lifeless in my arms, I fell asleep with the baby under me and now she's still and quiet,
      Her head just lolls and her eyes are half shut and glassy,
      After days of the runs my child has sunken eyes and won't rouse, Found my toddler face down in the bath,
      She was under the water a couple of minutes before we got her out,
      "Dragged him from the surf, there's froth coming out and he's out of it",
      "Child fell in the well, we removed him but he is not crying",
      My boy nearly drowned earlier and now he's drowsy and coughing,
      He touched a live wire and was thrown across the room, My kid stuck a key in the socket and went limp,
      Brother got current from the water pump and is lying on ground,
      Got a big belt off the mains and my heart's jumping all over, Lightning hit my friend on the golf course,
      The baby was left in a hot car and is red and not responding,
      "After the marathon she's roasting hot, staggering and doesn't know her name",
      "Working in the sun all day, now he's vomiting and talking crazy",
      "Grandma's apartment has no AC and she's hot, dry and barely awake",
      He fell through the ice and has stopped shivering and wants to sleep,
      "Grandad's heating was off, he's icy to touch and very slow to answer",
      We're on the mountain soaked through and she's stumbling and pulling her clothes off,
      His sugar says 1.8 and he's too far gone to swallow juice,
      "She had her insulin, skipped dinner, now she's sweaty, aggressive and glazed",
      "Sugar patient, reading is 35, eyes are closing and not speaking",
      The meter just says HI and my son is sleepy and breathing deep,
      "I have Addison's, can't keep my steroids down and I'm too weak to stand",
      "She ran out of hydrocortisone and now she's grey, vomiting and fading",
      My sickle cell pain is everywhere and nothing is touching it,
      "My son is a sickler, he's screaming with his bones and has gone very pale",
      My boyfriend squeezed my neck until everything went black,
      He had his hands round my throat and now my voice is gone, The blind cord was wrapped round my toddler's neck,
      We've just cut him down and he's not responding,
      "Found my child with a plastic bag over her head, she's gone quiet",
      The kids were playing a choking game and one hasn't woken,
      "Pulled her out of the house fire, sooty face and barely conscious",
      We were all in the room with the generator and now nobody will wake properly,
      He climbed into the slurry tank and dropped straight away,
      The sand tunnel caved in on him and we've only just dug him out,
      Came up from a dive too fast and now he's numb and woozy,
      High on the trek my friend can't walk straight and is getting very drowsy,
      Dad missed dialysis twice and now he's too weak to move or talk,
      His liver is bad and today he's yellow and can't be kept awake,
      Her pulse is about thirty and she keeps drifting off,
      Blood pressure machine says 65 over 40 and he's clammy and faint,
      The device in his chest has shocked him three times,
      "Grandpa got a sudden awful back pain, went white and folded up",
      She gave birth at home and the baby isn't crying or breathing,
      My wife is bleeding after delivery and her eyes are closing,
      My daughter has a shunt and she's vomiting and getting hard to rouse,
      "On his new psych meds he's gone stiff as a board, boiling and mute",
      She drank litres of water at the rave and now she's not with it,
      "My paralysed son has a pounding head, red face and sky high pressure",
      Weakness is creeping up from my feet and now I can't swallow,
      She's barely eaten for weeks and has just collapsed on the stairs,
      My neighbour has been lying on her floor for two days and only mumbles,
      Stung by a box jelly and he's gone down on the sand]

  fever_with_weak_immunity:
    when: {fever: yes, weak_immunity: yes}
    urgency: emergency
    say: >-
      A fever can turn serious quickly when your immune system is weak. Call your care team's urgent line now, at any
      hour. If you cannot reach them at once, go to an emergency department.
    check_with: [fever]
    sources: [chemotherapy_fever]
    examples: [I'm on chemo and I've got a temperature, My husband had chemotherapy last week and is hot and shivery,
      I had a kidney transplant and now have a fever, My daughter has leukaemia and feels very hot,
      I take methotrexate and I'm burning up, My white cells are low and I've started getting chills,
      I have no spleen and have come down with a fever, "Only a slight temperature, but I am having cancer treatment",
      He has untreated HIV and a high fever, I'm on long-term steroids and feel feverish,
      Mum takes anti-rejection drugs and her temperature is up, I inject a biologic for Crohn's and have a fever,
      After cancer medicine my wife has hot body and shaking,
      Febrile and neutropenic following a bone marrow transplant,
      My immune system is weak and the thermometer says 38.5,
      "day ten after my infusion for the tumour and I can't get warm, thermometer says 38.3",
      "they gave us a card saying ring if she gets hot during her treatment, and she's boiling",
      papa's third cycle finished Monday and now he is having fever with shivering,
      got my new liver in spring and tonight I'm sweating and shaking with a temp,
      "my brother stopped his ARVs, his count is very low and his body is very hot",
      on tablets that switch off my immune system and I'm 101.5,
      little one with the line in her chest for cancer meds is flushed and roasting,
      they took his spleen out after the crash and now he's rattling with fever,
      bloods showed I've nothing to fight germs with and now I'm cooking,
      my wife make chimio and tonight has 39 of fever,
      hate to bother the cancer nurses at night but I'm a wee bit hot and shivery,
      my child is a sickler and his temperature is very high,
      "on the thyroid pills that can wipe out white cells, now raging temp and sore throat",
      mom has myeloma and is under three blankets with a burning forehead]

  poisoning:
    when: {overdose: yes}
    urgency: emergency
    screen: true
    say: Call {emergency_number} now, even if you feel well. Keep the packet and do not try to be sick.
    check_with: [self_harm]
    sources: [poisoning_advice]
    examples: [I've taken too many tablets, I swallowed a whole box of paracetamol but feel fine,
      My toddler drank bleach from under the sink, She's taken all her antidepressants at once,
      I found him next to empty pill bottles, My son swallowed a button battery, The baby chewed a dishwasher tablet,
      My friend has overdosed on heroin, I gave my child ten times the dose by mistake,
      I injected the wrong insulin and far too much, We ate mushrooms we picked in the woods,
      He drank antifreeze from a soda bottle, My little girl got into grandma's heart pills,
      "I kept taking Tylenol for my tooth and lost count, maybe twenty",
      She mixed sleeping pills with a bottle of vodka, He took something at a party and his pupils are pinpoints,
      My kid ate berries from a yew hedge, I think my drink was spiked, My boy swallowed two magnets,
      She sucked on the vape liquid bottle, Father drink the pesticide from farm,
      The toddler had rat poison in his mouth, Mum got muddled and took the whole week's pills today,
      I've done too much coke and feel wrong, He finished the bottle of Calpol while I wasn't looking,
      I siphoned petrol and swallowed a mouthful, My teenager downed a litre of spirits,
      I think someone has poisoned me, She had a sip of drain cleaner, My child ate a bag of cannabis gummies,
      I popped a handful of Xanax an hour ago, Ingested an unknown quantity of tablets this evening,
      There's an empty blister pack in the playpen and white stuff on her tongue,
      The coin cell from the car key is missing and my baby is gagging,
      He bit one of those squishy laundry things and it burst in his mouth,
      My wee one drank the oil out of the reed diffuser,
      She ate half a jar of my iron tablets thinking they were sweets, Found my grandson sucking on my used pain patch,
      My kid got hold of my methadone from the fridge, Toddler was in the shed and has blue slug pellets round her lips,
      He swallowed a load of those water beads that swell up, Baby has drunk the mosquito repellent refill liquid,
      Child took kerosene kept in the water bottle and is coughing, My son ate the camphor from the pooja room,
      "She has consumed phenyl, what to do", Uncle swallowed the tablet we keep in the wheat for insects,
      They drank local brew last night and now cannot see well, My sister drank Jik and is vomiting,
      After the herbalist's concoction he is vomiting and his eyes are yellow,
      The whole family is collapsing after eating bitter cassava,
      "Was spraying the crops and now I'm drooling, twitching and my eyes are streaming",
      Took a swig from a Coke bottle in the shed and it was weedkiller, The little fella's had a go at the Ratsak,
      Bub got into the eucalyptus oil and smells of it, She's had about thirty Panadol since brekkie,
      I'm after taking two boxes of Solpadeine with drink on top,
      "Necked a load of co-codamol last night, bit sick today",
      Been eating aspirin all day and now my ears are ringing and I'm panting,
      I took my weekly methotrexate every day by accident,
      Swallowed my husband's morphine instead of my own tablets and I'm so sleepy,
      Grandpa doubled up on his lithium all week and is wobbling and jerky,
      We mixed up mg and ml and the baby got a whole syringe,
      My diabetes pills are scattered on the floor and my two year old is chewing,
      He smoked a blue pill off foil and is nodding out and gurgling, Gave him Narcan once and he's going under again,
      She's gone under on GHB and we don't know how much, dropped 5 pingers and im boiling and my jaw wont stop,
      my friend did the benadryl challenge and is seeing spiders, He swallowed the baggies when the police came,
      My lad's been huffing deodorant cans and has gone funny,
      Mixed bleach and ammonia cleaning the bathroom and my lungs are burning,
      I dry scooped loads of pure caffeine powder and my heart is going mad,
      Took extra fat burner capsules from the internet and I'm overheating,
      My roommate did twenty shots and is puking in his sleep, Grandad has been drinking the hand sanitiser,
      She made tea with foxglove leaves by mistake, The children were chewing oleander seeds from the garden,
      We had puffer fish and now our lips are numb,
      Ate some home-canned beans and now my eyelids droop and I see double,
      My daughter drank nail polish remover while I was in the shower,
      He gulped windshield washer fluid thinking it was Gatorade, I accidentally jabbed myself with the cattle sedative,
      "I drink wrong bottle, was for clean the oven, mouth is burning", My mother eat all medicine of the box together,
      The baby had a mothball in her cheek and others are missing,
      "Probably fine but he ate some of the dog's tablets, not sure how many",
      I keep topping up on sleepers and can't remember how many I've had,
      Chugged two bottles of cough syrup and the room is melting, My boy emptied a tube of numbing gel into his mouth,
      Her whole month's prescription is gone and she only collected it yesterday,
      My kid swallowed a mouthful of pool chemicals,
      He chewed a bunch of my nicotine pouches and is pale and throwing up]

  carbon_monoxide:
    when: {fumes: yes}
    any: {headache: yes, dizzy: yes, nausea: yes, breathless: yes}
    urgency: emergency
    say: >-
      This could be carbon monoxide. Get everyone outside now, do not go back in, and call {emergency_number}.
    check_with: []
    sources: [carbon_monoxide_advice]
    examples: [Our carbon monoxide alarm is going off and I feel dizzy, We all have headaches since the heating came on,
      The boiler is playing up and I feel sick and sleepy, I get a headache at home that goes when I'm outside,
      We ran a generator indoors and now everyone feels ill,
      He was in the closed garage with the car running and is groggy,
      We took the barbecue into the tent and woke up vomiting, The gas fire has a yellow flame and I'm light-headed,
      I can smell gas and my head is pounding, The kids and the dog are all drowsy since we lit the stove,
      I breathed in smoke from a house fire and feel woozy, We burn coal in room and all have head pain,
      Just a bit headachy whenever the furnace runs, I felt faint showering with the gas water heater on,
      I mixed bleach and ammonia and the fumes are making me breathless, Exhaust leaks into my cab and I'm nauseous,
      kept the angeethi in the closed room for the night and now nobody can stand properly,
      the gen was on in the corridor and we all woke with head turning and vomiting,
      black soot up the wall by the heater and me and the wife both have banging heads,
      "budgie's dead in his cage, fire's been on all day and I feel drunk and sick",
      "power's out so we're heating with the oven door open, kids are woozy and throwing up",
      sat in the snowed in truck with the engine on and my head's swimming,
      caravan heater's been going all night and we're both spewing and can barely wake up,
      "using the petrol saw in the cellar, legs like jelly and head splitting",
      detector by the furnace keeps beeping four times and we're all kind of queasy,
      "the chimney's blocked, range is lit, and mam is dopey with a pounding head",
      geyser is in bathroom with no window and sister came out giddy and breathless,
      "the stove make bad air in apartment, me and baby are sleepy and want vomit",
      everyone in the boat cabin has gone pink and dizzy since we started the engine,
      "slept with the jiko burning and door shut, now my head is bursting and I'm weak"]

  ketoacidosis:
    when: {diabetes: yes, vomiting: yes}
    any: {fruity_breath: yes, fast_breathing: yes, blood_sugar: high}
    urgency: emergency
    say: >-
      Vomiting with these signs in diabetes could be ketoacidosis. Go to an emergency department or call
      {emergency_number} now.
    check_with: [vomiting]
    sources: [ketoacidosis_signs]
    examples: [I'm type 1 and can't stop throwing up, My diabetic son is vomiting and breathing deeply,
      My meter says HI and I'm being sick, I ran out of insulin and now I'm vomiting with stomach pain,
      Her breath smells of pear drops and she keeps retching, My ketones are high and I feel awful,
      My insulin pump failed overnight and I can't keep water down, He has diabetes and is panting and very sleepy,
      "Probably a tummy bug, but my sugars won't come down",
      My daughter has been so thirsty for weeks and now she's vomiting and gasping,
      "I have sugar disease, very high number and vomit many times", I think I'm going into DKA,
      My wife skipped her injections and smells of nail polish remover,
      "Diabetic with emesis, hyperglycaemia and Kussmaul breathing",
      I take dapagliflozin and I'm vomiting and breathing fast,
      "not had my jabs for two days, puking and puffing like I ran a race",
      "the wee stick went dark purple, sugar's 28, and she's boking again",
      papa's sugar is showing 520 and he is vomiting and taking long long breaths,
      my diabetic roommate reeks of rotten apples and is hugging the toilet half asleep,
      "been stretching my insulin till payday, now I'm barfing and can't slow my breathing",
      "my mother is a sugar patient, her injection finished and she is vomiting and breathing heavily",
      "sensor just says high, three corrections did nothing, and now I'm chucking up",
      "his pod fell off at the sleepover, he's being sick and sighing huge breaths",
      "kid's gone skinny, wetting the bed, drinking nonstop, now sick everywhere with sweet smelling breath",
      "I have diabet, mouth smell like acetone and I vomit all the night",
      "big night out, missed my long acting, can't stop spewing and my chest is heaving",
      "insulin got cooked in the car, numbers off the scale and even sips come back up",
      blood strip says 4.8 for ketones and I've thrown up five times,
      "she's on the needles for her sugars, vomiting since dawn and blowing like a steam train"]

  dehydration:
    when: {little_urine: yes}
    urgency: today
    say: Peeing much less can mean dehydration. Keep sipping fluids and get medical advice today.
    check_with: [vomiting, diarrhoea]
    sources: [stomach_bug_advice]
    examples: [I've barely peed since yesterday, My baby has had dry nappies all day,
      He can't keep drinks down and hasn't had a wee, Mum is hardly drinking and passes only a little dark urine]

  weight_loss:
    when: {weight_loss: yes}
    urgency: soon
    say: Losing weight without trying should be checked by a doctor.
    check_with: []
    sources: [cancer_signs]
    examples: [I've lost a stone without trying, My clothes are falling off me and I'm not dieting,
      Dad is getting thinner and thinner, The weight keeps dropping though I eat normally]
