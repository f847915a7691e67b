"""Free text in a helpdesk domain, in a bare network, and in other languages."""

import pytest

from diagnostician.errors import InputError
from diagnostician.language import Reader
from tests.support.talking import short, table

HELPDESK = """
printing: {label: Printing fails, also: ["can't print", printer not working]}
wifi: {label: Wi-Fi drops}
share: {label: Share is unreachable, also: ["0x80070035", network path was not found]}
dns: {label: Name error, also: [ERR_NAME_NOT_RESOLVED]}
lease: {label: Self-assigned address, also: ["169.254"]}
server: {label: Server error, also: ["503"]}
remote: {label: Working remotely, also_not: [on site]}
light: {label: Status light, also: [light], states: [amber, red, "off"], otherwise: {amber: 1%, red: 1%}}
os: {states: {windows: Windows, macos: macOS}, otherwise: {windows: 50%}}
itching: {states: [present, absent], otherwise: {present: 10%}}
"""
TICKETS = """
Ticket #4821: the user can't print (Windows 11)   | printing os=windows
printer stopped working                           | printing
I'm having trouble printing                       | printing
it prints fine but the wifi keeps dropping        | -printing wifi
Error code: 0X80070035                            | share
error 80070035                                    | share
error 0x80070036                                  |
The network path was not found.                   | share
net::ERR_NAME_NOT_RESOLVED                        | dns
ipconfig shows 169.254.12.7                       | lease
HTTP 503                                          | server
uptime is 503 days                                |
I am on site                                      | -remote
the site is slow and a window opened              |
the light is amber                                | light=amber
a red cable                                       |
itching                                           | itching=present
no itching                                        | itching=absent
"""
NOTATION = """
jam: {label: Paper jam, also: [(paper|sheet) (stuck|crumpled), error (41)]}
dead: {label: Unpowered, also: ["=(can't|not) (turn*|switch*) on (.|today)"]}
slow: {label: Sluggish, also: [=crawling, =took 10..99 (tries|attempts), =wait* _ forever]}
noise: {label: Noise, also: [+grinding paper jam]}
tray: {label: Lower feeder, after: jam, also: [~second tray]}
"""
NOTED = """
a sheet is stuck                     | jam
error 41                             | jam
it won't turn on                     | dead
it is not even switching on          | dead
on it I can't turn                   |
it is crawling                       | slow
it is not crawling                   | -slow
it took 3 tries                      |
I waited for the report forever      | slow
I waited. Forever                    |
a grinding paper jam                 | noise
no grinding paper jam                | -noise
paper jam, in the second tray again  | jam tray
"""
# The language, then its words for a fever, a cough and "can't breathe".
LANGUAGES = {
    "de": ("Fieber", "Husten", "kann nicht atmen"),
    "es": ("Fiebre", "Tos", "no puedo respirar"),
    "fr": ("Fièvre", "Toux", "ne peux pas respirer"),
    "ru": ("Температура", "Кашель", "не могу дышать"),
    "zh-CN": ("发烧", "咳嗽", "无法呼吸"),
    "it": ("Febbre", "Tosse", "respiro corto"),
    "hi": ("बुखार", "खांसी", "सांस फूलना"),
    "th": ("มีไข้", "ไอ", "หายใจลำบาก"),
}
FOREIGN = """
de    | Ich habe kein Fieber, aber starken Husten  | -fever cough
de    | Fieber habe ich nicht                      | -fever
de    | ich kann nicht atmen                       | breath
de    | weiß nicht                                 | ?cough
de    | ja                                         | cough
es    | No tengo fiebre ni tos                     | -fever -cough
es    | no puedo respirar                          | breath
es    | si                                         | cough
es    | no sé                                      | ?cough
fr    | Je n'ai pas de fievre mais j'ai une toux   | -fever cough
fr    | je ne peux pas respirer                    | breath
fr    | non                                        | -cough
fr    | je ne sais pas                             | ?cough
ru    | Температуры нет, но сильный кашель         | -fever cough
ru    | нет температуры                            | -fever
ru    | я не могу дышать                           | breath
ru    | не знаю                                    | ?cough
zh-CN | 我没有发烧，但是有点咳嗽                     | -fever cough
zh-CN | 不发烧不咳嗽                                | -fever -cough
zh-CN | 我无法呼吸                                  | breath
zh-CN | 烧水发电                                    |
zh-CN | 不知道                                      | ?cough
zh-CN | 有                                          | cough
it    | ho le febbri                               | fever
hi    | मुझे बुखार है                                  | fever
th    | ฉันมีไข้มาก                                   | fever
"""


@pytest.fixture
def reader_of(model_of):
    def build(findings, language="en"):
        head = f"format: 1\ntitle: T\nlanguage: {language}\ncauses_are: exclusive\n"
        body = "".join(f"  {line}\n" for line in findings.strip().splitlines())
        return Reader(model_of(head + "causes: {a: {prior: 1}, b: {prior: 1}}\nfindings:\n" + body).domain)

    return build


@pytest.fixture
def foreign(reader_of):
    findings = "fever: {{label: {}}}\ncough: {{label: {}}}\nbreath: {{label: {}}}"
    return lambda language: reader_of(findings.format(*LANGUAGES[language]), language)


@pytest.mark.parametrize(("text", "expected"), table(TICKETS))
def test_tickets(reader_of, text, expected):
    assert short(reader_of(HELPDESK).read(text)) == expected


@pytest.mark.parametrize(("text", "expected"), table(NOTED))
def test_choices_hold_and_marked_phrases_are_read_as_plain_ones(reader_of, text, expected):
    assert sorted(short(reader_of(NOTATION).read(text)).split()) == sorted(expected.split())


def test_check_tells_how_to_replace_a_mark(cli, write):
    path = write("format: 1\ncauses_are: exclusive\ncauses: {a: {prior: 1}}\nfindings:\n  slow: {also: [=crawling]}")
    assert ":5: warning: the mark in '=crawling' has no effect; give 'slow' a few" in cli("check", path).output


@pytest.mark.parametrize(
    ("phrase", "fault"),
    [
        ("(a|b stuck", "write each choice"),
        ("(a|(b|c))", "none inside another"),
        ("(a|b|c) " * 5, "more than 200 wordings"),
        ("=" + "(a|b) " * 13, "more than 12 choices"),
    ],
)
def test_a_faulty_phrase_is_named(reader_of, phrase, fault):
    with pytest.raises(InputError, match=rf":\d+: findings.jam.also.*{fault}"):
        reader_of(f'jam: {{also: ["{phrase}"]}}')


@pytest.mark.parametrize(("language", "text", "expected"), table(FOREIGN))
def test_other_languages(foreign, language, text, expected):
    assert short(foreign(language).read(text, ["cough"])) == expected


@pytest.mark.parametrize(("language", "text"), [("ru", "каш"), ("zh-CN", "咳"), ("de", "hsuten")])
def test_search_in_any_script(foreign, language, text):
    assert foreign(language).search(text) == ["cough"]
