"""Free text in English, on a small domain."""

import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import diagnostician
from diagnostician.language import Reader
from tests.support.talking import short, table

CLINIC = """
format: 1
title: Clinic
causes_are: exclusive
causes:
  cold: {prior: 1, leads_to: {cough: 80%}}
  other: {prior: 1}
risk_factors:
  age:
    unit: years
    states: [baby, child, adult]
    ranges: {baby: [0, 1], child: [1, 18], adult: [18, 120]}
    also: [I am N, N old, he is N]
    prior: {baby: 5%, child: 20%}
  sex: {states: {female: {also: [woman]}, male: {also: [man]}}, prior: {female: 50%}}
  smoker: {also: [I smoke], prior: 20%}
findings:
  fever: {unit: °C, ranges: {no: [34, 38], yes: [38, 44]}, also: [temperature, feel hot]}
  high_fever: {after: fever, unit: °C, ranges: {no: [38, 39.5], yes: [39.5, 44]}, also_not: [mild fever]}
  duration:
    unit: days
    states: {short: {label: Under a week, also: [since yesterday]}, long: A week or more}
    ranges: {short: [0, 7], long: [7, inf]}
    also: [for N, N ago]
    otherwise: {short: 70%}
  cough: {}
  cough_kind:
    label: Kind of cough
    after: cough
    states: {dry: Dry, wet: {label: With phlegm, also: [phlegm]}}
    otherwise: {dry: 50%}
  night: {label: Worse at night, after: cough}
  headache: {}
  throat: {label: Sore throat}
  neck: {label: Neck pain}
  shoulder: {label: Shoulder or arm pain}
  back: {label: Back pain}
  chest: {label: Chest pain}
  pleuritic: {label: Chest pain on breathing, after: chest}
  stomach: {label: Stomach pain}
  site: {after: stomach, states: {low: {also: [lower stomach pain]}, right: {also: [lower right stomach]}},
    otherwise: {low: 50%}}
  breathless: {label: Short of breath, also: ["can't breathe", breathing problems]}
  nose: {label: Blocked nose, also: ["can't breathe through nose"]}
  runny: {label: Runny nose}
  itchy_nose: {}
  itchy_eyes: {}
  red_eyes: {}
  dry_skin: {}
  rash: {}
  dizzy: {}
  anxious: {}
  sleep: {label: Poor sleep, also: ["can't sleep"]}
  walk: {label: Unable to walk}
  appetite: {label: Loss of appetite, also: [no appetite], also_not: [eating normally]}
  hypertension: {}
  bleeding: {label: Bleeding that will not stop}
  seizure: {label: A fit or seizure, also: [seizure]}
  despair: {label: Thoughts of suicide, also: ["don't want to live"]}
red_flags:
  now: {any: {seizure: yes, despair: yes, bleeding: yes, walk: yes}, urgency: emergency, say: Call.}
  heart: {when: {chest: yes, breathless: yes}, urgency: emergency, say: Call.}
"""


@pytest.fixture(scope="module")
def clinic(tmp_path_factory):
    path = tmp_path_factory.mktemp("language") / "clinic.yaml"
    path.write_text(CLINIC, encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def reader(clinic):
    return Reader(diagnostician.load(clinic).domain)


WORDING = """
I'm 34, bad headache since yesterday, felt hot, no cough | age=adult:34 headache duration=short fever -cough
MY THROAT IS REALLY SORE!!                  | throat
I've been coughing and my tummy aches       | cough stomach
my head hurts                               | headache
my arm is painful                           | shoulder
pain in my neck and shoulders               | neck shoulder
neck, back and shoulder pain                | neck back shoulder
my eyes are red and often itchy             | red_eyes itchy_eyes
something is up with my neck and it hurts   | neck
runny nose itchy eyes sore throat           | runny itchy_eyes throat
chest pain spreading to my back             | chest
pain in the back of my knee                 |
my back is fine but my neck hurts           | neck
I can't breathe through my nose             | nose
chest pain, short of breath                 | chest breathless
lower right belly pain                      | site=right
a dry cough                                 | cough_kind=dry
I have a cough, it's dry                    | cough_kind=dry
dry skin and cough                          | dry_skin cough
it is dry                                   |
it is worse at night                        |
a cough that is worse at night              | cough night
I have a cough and a rash. It is worse at night | cough rash night
mild fever                                  | -high_fever fever
the soup is hot and I am fit                |
a haedache, feaver and stomache pain        | headache fever stomach
hypertenson                                 | hypertension
hypotension                                 |
hypotenson                                  |
I never sit on the couch, fewer still       |
qwfp arst zxcv                              |
"""
DENIAL = """
no fever or cough, but dizzy                | -fever -cough dizzy
no fever, cough or rash                     | -fever -cough -rash
denies fever, cough and rash                | -fever -cough -rash
no appetite, headache or rash               | appetite -headache -rash
no fever, chest pain                        | -fever chest
no fever and cough                          | -fever
no cough, just a headache or a rash         | -cough headache rash
I'm not dizzy and I have a rash             | -dizzy rash
I haven't noticed any rash                  | -rash
I can't see any rash                        | -rash
my throat doesn't hurt                      | -throat
no pain in my neck or back                  | -neck -back
Fever: no. Cough: yes                       | -fever cough
no breathing problems                       | -breathless
no dry cough                                |
I don't smoke                               | -smoker
I sleep fine                                | -sleep
I can't sleep well                          | sleep
eating normally                             | -appetite
not eating normally                         | appetite
maybe a fever                               | ~fever
a rash, I think                             | ~rash
I don't think I have a fever                | ~-fever
I don't know if I have a fever or a rash    | ?fever ?rash
fever? not sure                             | ?fever
I had a fever but it's gone                 | -fever
my rash has gone but I still have a cough   | -rash cough
the rash went away but it came back         | rash
I used to have headaches                    |
back pain 10 years ago                      |
a cough in the past few days                | cough
"""
SAFETY = """
I can't breathe                             | breathless
i cant breath chest pain                    | breathless chest
he is not breathing                         | breathless
I don't want to live any more               | despair
not sure if it's chest pain                 | ?chest
not sure if the chest pain is serious       | chest
never had a headache this bad               | headache
I have never felt so dizzy                  | dizzy
the bleeding won't stop                     | bleeding
I can't stop coughing                       | cough
my headache won't go away                   | headache
I can't climb stairs without chest pain     | chest
tablets don't help my chest pain            | chest
I have no idea why my chest hurts           | chest
no I have chest pain                        | chest
no chest pain when I rest                   |
no severe chest pain                        |
I had chest pain but it went away           |
I had a seizure but it stopped              | seizure
I can't believe this headache               | headache
I never get headaches but today I have one  |
trouble walking                             |
trouble sleeping                            | sleep
"""
PEOPLE_AND_NUMBERS = """
my son has a fever                          | fever sex=male
the user can't sleep                        | sleep
my wife has a cough and I have a headache   | headache
my 3 year old daughter has a rash and I'm anxious | age=child:3 rash sex=female
I'm 40 and my son has a cough, he is 6      | cough age=child:6 sex=male
my son has a fever and I don't know if the rash is serious | fever rash sex=male
my son is having a seizure and I have a headache | seizure sex=male
my wife noticed a rash                      | rash
my mum is 82 and dizzy                      | age=adult:82 dizzy sex=female
34F, dizzy                                  | age=adult:34 sex=female dizzy
a 45-year-old man                           | age=adult:45 sex=male
my baby is six months old                   | age=baby:0.5
I'm 20 weeks pregnant                       |
I'm 100% sure                               |
temp 38,5                                   | fever:38.5 -high_fever:38.5
100.4°F                                     | fever:38 -high_fever:38
a fever of 104                              | fever:40 high_fever:40
my temperature is 36.8                      | -fever:36.8
it's 35 degrees outside                     |
a fever for 3 days                          | fever duration=short:3
coughing for about two or three weeks       | cough duration=long:14
cough 2 days                                | cough duration=short:2
I cough every 2 hours                       | cough
"""
REPLIES = """
cough      | nope                           | -cough
cough      | Yes.                           | cough
cough      | not sure                       | ?cough
cough      | probably                       | ~cough
cough      | I don't think so               | ~-cough
cough      | only at night                  | cough
cough      | well, a bit                    | cough
cough      | yes, and I also have a rash    | cough rash
cough      | no I have a rash               | -cough rash
cough      | no, but my wife has a rash     | -cough
cough      | no fever                       | -fever
cough      | I have a rash                  | rash
cough      | what do you mean?              |
cough      | it has gone                    | -cough
breathless | I can't                        |
despair    | not today                      |
night      | it's worse at night            | night
cough_kind | with phlegm                    | cough_kind=wet
cough_kind | it's the dry one               | cough_kind=dry
cough_kind | yes                            |
sex        | f                              | sex=female
age        | 34                             | age=adult:34
age        | thirty four                    | age=adult:34
age        | 500                            |
fever      | 38,5                           | fever:38.5 -high_fever:38.5
fever      | 101F                           | fever:38.3 -high_fever:38.3
fever      | no, 36.5                       | -fever:36.5
duration   | 3 days                         | duration=short:3
duration   | a week or more                 | duration=long
duration   | 36 hours                       | duration=short:1.5
duration   | 3 kg                           |
rash dizzy | none of these                  | -rash -dizzy
rash dizzy | both                           | rash dizzy
rash dizzy | no idea                        | ?rash ?dizzy
rash dizzy | just dizzy                     | -rash dizzy
rash dizzy | dizzy                          | dizzy
rash dizzy | yes                            |
rash dizzy | all good                       | -rash -dizzy
rash dizzy | the first one                  | rash -dizzy
rash dizzy | 1 and 2                        | rash dizzy
rash dizzy | 7                              |
rash dizzy | no, just the last one          | -rash dizzy
rash dizzy | none except the rash           | rash -dizzy
rash dizzy | all except the rash            | -rash dizzy
rash dizzy | all of them except the last    | rash -dizzy
rash dizzy | none apart from the blorp      |
rash dizzy | no, but I have a cough         | -rash -dizzy cough
rash dizzy | no I have a cough              | -rash -dizzy cough
rash dizzy | I'd rather not say             | ?rash ?dizzy
rash dizzy cough | both                     |
cough_kind | the second one                 | cough_kind=wet
cough      | skip                           | ?cough
"""


@pytest.mark.parametrize(
    ("text", "expected"), [row for rows in (WORDING, DENIAL, SAFETY, PEOPLE_AND_NUMBERS) for row in table(rows)]
)
def test_reads(reader, text, expected):
    assert short(reader.read(text)) == expected


@pytest.mark.parametrize(("asked", "text", "expected"), table(REPLIES))
def test_replies(reader, asked, text, expected):
    assert short(reader.read(text, asked.split())) == expected


@pytest.mark.parametrize(
    ("text", "first"), [("hea", "headache"), ("thraot", "throat"), ("tummy", "stomach"), ("neck p", "neck")]
)
def test_search(reader, text, first):
    assert reader.search(text)[0] == first


def test_search_is_limited_and_may_be_empty(reader):
    assert len(reader.search("pain", limit=2)) == 2
    assert reader.search("") == reader.search("zzzzzz") == []


def jumbles(count):
    rng = random.Random(1)
    words = (WORDING + DENIAL + SAFETY + PEOPLE_AND_NUMBERS + REPLIES).split()
    words += [*",.?!-/()'°\n\0²٣½的", "9" * 400, "1.2.3.4", "-5", "1,000", "😷", "\ud800"]
    return [" ".join(rng.choices(words, k=rng.randrange(14))) for _ in range(count)]


def test_any_text_gives_valid_answers(reader, clinic):
    findings, rng = diagnostician.load(clinic).domain.findings, random.Random(2)
    for text in jumbles(3000):
        answers = reader.read(text, rng.sample(list(findings), rng.randrange(3)))
        assert len({each.finding for each in answers}) == len(answers)
        for name, state, _, value in answers:
            assert state is None or state in findings[name].states
            assert value is None or findings[name].state_of(value) == state


def test_threads_share_a_reader(reader, clinic):
    texts, fresh = jumbles(300), Reader(diagnostician.load(clinic).domain)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(fresh.read, texts)) == list(map(reader.read, texts))


def test_familiar_words_load_no_word_list(clinic):
    script = (
        "import sys, diagnostician; diagnostician.load(sys.argv[1]).reader.read('I have a cough and no fever');"
        "print(sorted({'spellchecker', 'rapidfuzz'} & sys.modules.keys()))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, clinic], text=True).strip() == "[]"
