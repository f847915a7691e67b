# Every probability in this folder is model-estimated. No clinician has reviewed the numbers or the advice.
# This is not a medical device.
#
# This file holds the settings and the risk factors. Each other file holds one body system. A finding is defined
# once, in the system where it is most at home, and any cause may lead to it.
#
# - A prior is a weight for how often people bring the problem to a family doctor, a pharmacy or urgent care.
# - `leads_to` stays between 2% and 95%, so that one mistaken answer never rules out the true cause.
# - `otherwise` is the background rate among ill people. For a follow-up it is the rate given its parent.
# - A `risk` is 0 only for the anatomically impossible.
# - `check_with` names only the complaints for which a triage nurse would ask about the rule.

format: 1
title: Health symptoms
about: Describe how you or your child feel, and learn what it may be and how soon to get help.
notice: >-
  The probabilities are model-estimated and have not been reviewed by clinicians. This is not a medical device and
  cannot give a diagnosis. If you think someone is seriously ill, get medical help now.
opening: What's wrong?
language: en
causes_are: exclusive
stop_at: 99%
sure_at: 55%
likeness: 25

urgencies:
  emergency:
    label: Get emergency help now
    say: Call {emergency_number} or go to an emergency department now. Do not drive yourself.
  today:
    label: Get medical help today
    say: Contact a doctor or an urgent care service today, even out of hours. If you get much worse, get emergency help.
  soon:
    label: See a doctor soon
    say: Book to see a doctor, nurse or dentist in the next few days. Get help sooner if you get worse.
  self_care:
    label: You can probably look after this at home
    say: A pharmacist can advise you. Get medical help if you get worse, do not get better or are worried.

risk_factors:
  age:
    label: Age
    ask: How old are you?
    help: If you are asking for someone else, answer this and every other question about them.
    first: true
    states:
      newborn: {label: Under 3 months, also: [newborn, newborn baby, neonate]}
      baby: {label: 3 to 11 months, also: [infant]}
      toddler: {label: 1 to 4 years, also: [toddler, preschooler]}
      child: {label: 5 to 12 years, also: [schoolchild, schoolboy, schoolgirl]}
      teen: {label: 13 to 17 years, also: [teenager, teenage, adolescent]}
      adult: {label: 18 to 39 years, also: [young adult, in my twenties, in my thirties]}
      middle_aged: {label: 40 to 64 years, also: [middle aged, in my forties, in my fifties]}
      elderly: {label: 65 or over, also: [elderly, pensioner, in my seventies, in my eighties]}
    unit: years
    ranges: {newborn: [0, 0.25], baby: [0.25, 1], toddler: [1, 5], child: [5, 13], teen: [13, 18], adult: [18, 40],
      middle_aged: [40, 65], elderly: [65, 125]}
    also: [I'm N, I am N, N old, aged N, age N, N yo, he is N, she is N, he's N, she's N, son is N, daughter is N]
    prior: {newborn: 1%, baby: 3%, toddler: 7%, child: 8%, teen: 6%, adult: 30%, middle_aged: 28%, elderly: 17%}

  sex:
    label: Sex
    ask: What is your sex?
    help: Choose the sex you were given at birth. It decides which organs could be the cause.
    first: true
    states:
      female: {label: Female, also: [female, woman, girl, lady]}
      male: {label: Male, also: [male, man, boy, guy]}
    prior: {female: 54%, male: 46%}

  pregnant:
    label: Pregnant or might be
    ask: Are you pregnant, or could you be?
    after: {sex: female, age: [teen, adult, middle_aged]}
    also: [pregnant, pregnancy, expecting a baby, expecting twins, positive pregnancy test, trimester, weeks pregnant,
      months pregnant, pregnant and blood pressure, pregnant and blood test, pregnant and blood sugar,
      pregnant and bleeding gums, preggo, primigravida, multigravida, gravid]
    also_not: [negative pregnancy test]
    examples: [I'm pregnant, we are expecting our first baby, my wife is expecting,
      I did a pregnancy test and it was positive, I might be pregnant, there is a chance I have conceived,
      I am carrying twins, I have baby in my belly, just found out I'm going to be a mom, she has a baby on the way,
      primigravida with a confirmed intrauterine pregnancy, "currently gravid, under antenatal care"]
    prior: 7%

  recent_birth:
    label: Gave birth in the past year
    ask: Have you given birth in the past year?
    after: {sex: female, age: [teen, adult, middle_aged]}
    also: [gave birth, given birth, delivered a baby, postpartum, post partum, postnatal, breastfeeding,
      recent caesarean, recent cesarean]
    examples: [I recently had a baby, I gave birth not long ago, I'm nursing my newborn,
      my wife has just delivered our son, I'm recovering from my C-section, postpartum following a vaginal delivery]
    prior: 5%

  smoker:
    label: Smoker or ex-smoker
    ask: Do you smoke, or did you smoke for many years?
    after: {age: [teen, adult, middle_aged, elderly]}
    also: [smoker, I smoke, smoke cigarettes, cigarettes a day, smoke a pack a day, smoke tobacco, tobacco use,
      pack years, smoked for years, cutting down on smoking, quit smoking, gave up smoking]
    also_not: [nonsmoker]
    examples: [I smoke a pack a day, I'm an ex-smoker, he gets through a lot of cigarettes,
      I smoked most of my life before quitting, I'm on the roll-ups, significant pack-year tobacco history]
    prior: 25%

  diabetes:
    label: Known diabetes
    ask: Have you been told that you have diabetes?
    also: [diabetes, diabetic, insulin, T1D, T2D, T1DM, T2DM, IDDM, NIDDM, metformin, Glucophage, gliclazide, glipizide,
      glimepiride, glyburide, glibenclamide, sitagliptin, Januvia, Janumet, linagliptin, Trajenta, Tradjenta,
      alogliptin, saxagliptin, pioglitazone, empagliflozin, Jardiance, dapagliflozin, Forxiga, Farxiga, canagliflozin,
      Invokana, dulaglutide, Trulicity, Victoza, Rybelsus, Lantus, glargine, Levemir, Tresiba, Toujeo, Basaglar,
      NovoRapid, NovoLog, NovoMix, Humalog, Humulin, Fiasp]
    examples: [I have diabetes, I'm a type 1, my dad is a type 2 diabetic, I inject insulin,
      I take tablets to control my blood sugar, I have the sugar disease, she wears an insulin pump, I am sugar patient,
      I was diagnosed with gestational diabetes, known T2DM on oral hypoglycaemics,
      history of insulin-dependent diabetes mellitus]
    prior: 7%

  known_asthma:
    label: Known asthma
    ask: Have you been told that you have asthma?
    also: [asthma, asthmatic, blue inhaler, brown inhaler, preventer inhaler, my inhaler, salbutamol, albuterol,
      ventolin, Salamol, ProAir, terbutaline, Bricanyl, Clenil, Qvar, Flovent, Flixotide, Pulmicort, Symbicort,
      Seretide, Advair, Fostair, montelukast, Singulair]
    examples: [I have asthma, my son is asthmatic, I carry a blue inhaler, I use a preventer puffer every morning,
      known bronchial asthma on inhaled corticosteroids]
    prior: 10%

  known_copd:
    label: Known COPD
    ask: Have you been told that you have COPD or emphysema?
    after: {age: [adult, middle_aged, elderly]}
    also: [COPD, emphysema, chronic bronchitis, chronic lung disease, chronic obstructive pulmonary disease, tiotropium,
      Spiriva, Braltus, umeclidinium, Incruse, Anoro, Ultibro, Spiolto, Stiolto, Breztri, roflumilast]
    examples: [I have COPD, my father has emphysema, the doctor says I have smoker's lung,
      I was diagnosed with chronic bronchitis, known chronic obstructive pulmonary disease]
    prior: 3%

  heart_disease:
    label: Known heart or artery disease
    ask: Have you ever had a heart attack, angina, a stroke or another heart problem?
    also: [heart disease, heart condition, previous heart attack, heart stent, coronary stent, cardiac stent,
      heart bypass, triple bypass, CABG, history of angina, known angina, history of heart attack,
      since my heart attack, after my heart attack, heart attack survivor, heart failure, pacemaker, previous stroke,
      history of stroke, since my stroke, coronary artery disease, peripheral arterial disease,
      prior myocardial infarction, previous myocardial infarction, atrial fibrillation, AFib, cardiomyopathy, GTN,
      nitroglycerin, glyceryl trinitrate, isosorbide, nicorandil, ranolazine, digoxin, amiodarone, Entresto]
    examples: [I have a heart condition, I had stents put in, he has had a triple bypass,
      I survived a heart attack in the past, I am heart patient,
      known coronary artery disease with prior myocardial infarction]
    prior: 7%

  allergies:
    label: Prone to allergies
    ask: Do you have allergies, such as to pollen, pets or a food?
    also: [allergies, allergic, hay fever, hayfever, atopic, atopy]
    examples: [I get hay fever every summer, I'm allergic to cats, my daughter has a known nut allergy,
      I've always been an allergic person, history of atopy and seasonal allergies]
    prior: 22%

  overweight:
    label: Very overweight
    ask: Are you very overweight?
    also: [overweight, obese, obesity, high BMI]
    examples: [I'm very overweight, I carry a lot of extra weight, I am too fat, my BMI is in the obese range,
      morbidly obese patient]
    prior: 25%

  heavy_drinking:
    label: Heavy drinking
    ask: Do you drink a lot of alcohol on most days?
    after: {age: [teen, adult, middle_aged, elderly]}
    also: [heavy drinker, an alcoholic, alcoholism, drink heavily, alcohol every day, alcohol abuse, alcohol misuse,
      cutting down on alcohol]
    examples: [I drink a bottle of wine every night, he's an alcoholic, I have several beers every day,
      I hit the booze hard most days, history of chronic alcohol misuse]
    prior: 8%

  weak_immunity:
    label: Weakened immune system
    ask: Do you have a weakened immune system?
    help: For example from chemotherapy, long-term steroid tablets, a transplant or untreated HIV.
    also: [chemotherapy, chemo, immunosuppressed, immunosuppressant, immunosuppression, immunosuppressive,
      immunocompromised, immunodeficiency, weak immune system, low immunity, neutropenia, neutropenic, organ transplant,
      kidney transplant, renal transplant, liver transplant, heart transplant, lung transplant, marrow transplant,
      stem cell transplant, transplant recipient, transplant patient, anti rejection, HIV positive, have HIV,
      untreated HIV, living with HIV, splenectomy, spleen removed, asplenia, long term steroids, long term prednisolone,
      long term prednisone, daily prednisolone, daily prednisone, maintenance prednisolone, maintenance prednisone,
      high dose steroids, long term dexamethasone, methotrexate, azathioprine, Imuran, mercaptopurine, mycophenolate,
      CellCept, Myfortic, tacrolimus, Prograf, Advagraf, ciclosporin, cyclosporine, Neoral, sirolimus, everolimus,
      leflunomide, cyclophosphamide, rituximab, Rituxan, ocrelizumab, Ocrevus, Kesimpta, fingolimod, adalimumab, Humira,
      Amgevita, infliximab, Remicade, etanercept, Enbrel, Benepali, certolizumab, Cimzia, golimumab, ustekinumab,
      Stelara, secukinumab, Cosentyx, tocilizumab, Actemra, abatacept, tofacitinib, Xeljanz, baricitinib, upadacitinib,
      Rinvoq, cisplatin, carboplatin, oxaliplatin, docetaxel, paclitaxel, doxorubicin, capecitabine, gemcitabine,
      FOLFOX, lenalidomide, ibrutinib, palbociclib, hydroxycarbamide, hydroxyurea]
    examples: [I'm having chemotherapy, my immune system is weak, I take anti-rejection drugs for my new kidney,
      she is in the middle of cancer treatment, I'm on long-term steroid tablets,
      I take medicine that suppresses my immune system, I have no spleen, he has untreated HIV,
      my white cell count is very low, I get biologic injections for an autoimmune disease,
      my son is being treated for leukaemia, immunocompromised and neutropenic following cytotoxic therapy]
    prior: 2%

  blood_thinners:
    label: Takes blood thinners
    ask: Do you take a medicine that thins the blood?
    also: [blood thinners, blood thinning tablets, blood thinning medicine, anticoagulant, anticoagulated,
      anticoagulation, antiplatelet, DOAC, NOAC, warfarin, Coumadin, Jantoven, Marevan, acenocoumarol, Sinthrome,
      phenprocoumon, apixaban, Eliquis, rivaroxaban, Xarelto, edoxaban, Lixiana, Savaysa, dabigatran, Pradaxa, heparin,
      enoxaparin, Clexane, Lovenox, Inhixa, dalteparin, Fragmin, tinzaparin, Innohep, fondaparinux, Arixtra,
      clopidogrel, Plavix, ticagrelor, Brilinta, Brilique, prasugrel, Effient, dipyridamole]
    examples: [I'm on blood thinners, I take warfarin, mum takes tablets to thin her blood, he is on Eliquis,
      I take a pill to stop clots forming, I give myself heparin injections, I take medicine for make blood thin,
      I go to the anticoagulation clinic for INR checks, she's on anti-clotting medication, anticoagulated with a DOAC,
      on dual antiplatelet therapy]
    prior: 4%

  anti_inflammatories:
    label: Often takes ibuprofen or aspirin
    ask: Do you take ibuprofen, naproxen or aspirin on most days?
    also: [daily ibuprofen, ibuprofen every day, ibuprofen most days, regular ibuprofen, lots of ibuprofen,
      daily aspirin, aspirin every day, regular aspirin, low dose aspirin, baby aspirin, daily Advil, Advil every day,
      lots of Advil, daily Motrin, Motrin every day, daily Nurofen, Nurofen every day, lots of Nurofen, daily Brufen,
      daily Aleve, Aleve every day, NSAIDs, naproxen, Naprosyn, diclofenac, meloxicam, Mobic, celecoxib, Celebrex,
      etoricoxib, Arcoxia, indomethacin, indometacin, piroxicam, etodolac, nabumetone, aceclofenac]
    examples: [I take ibuprofen most days, I've been living on Advil, he takes an aspirin every morning,
      I'm on regular naproxen, I pop anti-inflammatories all the time, chronic NSAID use]
    prior: 8%

  travel:
    label: Been in a tropical country
    ask: Have you been in a tropical country in the past year?
    help: For example in Africa, South or South-East Asia, or Central or South America. Living there counts too.
    also: [tropics, tropical country, malaria area, Africa, India, Thailand, Nigeria, Kenya, Pakistan, in Brazil,
      from Brazil, to Brazil, Ghana, Uganda, Tanzania, Zanzibar, Gambia, Cameroon, Congo, Ethiopia, Sudan, Somalia,
      Mozambique, Malawi, Zambia, Zimbabwe, Senegal, Sierra Leone, Liberia, Ivory Coast, Angola, Rwanda, Madagascar,
      Bangladesh, Sri Lanka, Vietnam, Cambodia, Laos, Myanmar, Malaysia, Indonesia, Bali, Philippines, Papua New Guinea,
      Peru, Colombia, Ecuador, Bolivia, Venezuela, Costa Rica, Guatemala, Haiti, Caribbean, on safari]
    examples: [I just got back from West Africa, we went backpacking around South-East Asia,
      I was on holiday in the tropics, I live in a malaria area, he was trekking in the Amazon jungle,
      returned traveller from a malaria-endemic region]
    prior: 5%

  immobile:
    label: Recent surgery, bed rest or long journey
    ask: In the past month, have you had an operation, been stuck in bed or made a journey of over 4 hours?
    also: [long flight, long haul flight, long car journey, recent surgery, recent operation, after operation,
      after surgery, postoperative, post op, bed rest, bedridden, bedbound, leg in plaster, leg in a cast]
    examples: [I've just had an operation, I got off a long-haul flight, she has been stuck in bed,
      we drove across the country with barely a stop, my leg is in a cast, recent surgery with prolonged immobilisation]
    prior: 5%

  new_partner:
    label: Unprotected sex with a new partner
    ask: Have you had sex without a condom with a new partner in the past few months?
    after: {age: [teen, adult, middle_aged, elderly]}
    also: [unprotected sex, unprotected intercourse, new sexual partner, one night stand, condom broke, condom split,
      sex without a condom]
    examples: [I slept with someone new without a condom, I had an unprotected one night stand,
      the condom split with a guy I just met, I hooked up with a stranger and used no protection,
      unprotected intercourse with a new sexual contact]
    prior: 7%
