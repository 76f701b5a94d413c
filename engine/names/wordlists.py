"""Closed classes of words and phrases, normalised as by `engine.common.text.extract_terms`.

English has the best coverage. French, German, Spanish, Italian, Portuguese and Dutch have their most frequent forms.
"""

type Phrase = tuple[str, ...]


def _parse_terms(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _parse_phrases(text: str) -> tuple[Phrase, ...]:
    return tuple(tuple(phrase.split()) for phrase in text.split(","))


# Words that may precede a name and are not part of it.
TITLES = _parse_terms("""
    mr mrs ms miss mister dr doctor prof professor sir dame lord lady rev reverend father rabbi imam sheikh
    president vice former acting prime minister premier chancellor secretary senator sen congressman congresswoman
    representative rep governor gov mayor speaker ambassador judge justice attorney general gen colonel col major maj
    captain capt lieutenant lt sergeant sgt admiral adm chief sheriff officer detective det commissioner chairman
    councillor councilman councilwoman cllr coach bishop archbishop cardinal hon
    monsieur madame mme mlle mademoiselle fraulein presidente presidenta ministre premiere herr frau prasident
    kanzler kanzlerin bundeskanzler bundeskanzlerin senor senora sra ministro ministra signor signora dott senhor
    senhora meneer mevrouw
""")
# Titles that may be used with a husband's name.
SPOUSE_TITLES = _parse_terms("mrs lady madame mme frau senora sra signora senhora mevrouw")
# Titles that function as a given name: "Prince Charles" is a complete name.
ROYAL_TITLES = _parse_terms("king queen prince princess pope emperor empress duke duchess")
NAME_SUFFIXES = _parse_terms("jr sr ii iii iv")
POST_NOMINALS = _parse_terms("mp mep msp md phd qc kc obe mbe cbe mdb")
PARTICLES = _parse_terms("al bin ben da das de del della den der di dos du el la le ten ter van von y zu")
# Short forms of given names that are also common words, and that lists of birth names omit.
NICKNAMES = _parse_terms("""
    al art bob buck bud chuck dick don gene hank jack jeb jimmy ken matt mick mike mitch newt nick norm pat rob rod ted
""")

_HONORIFICS = _parse_terms("mr mrs ms miss mister sir dame lord lady hon")
ROLES = (TITLES - _HONORIFICS) | _parse_terms("""
    activist actor actress adviser advisor analyst anchor artist author campaigner candidate ceo chair coordinator
    correspondent critic delegate deputy dir director economist editor engineer executive expert eyewitness farmer
    filmmaker founder historian host journalist lawyer leader lecturer manager member mother neighbor neighbour nurse
    official organizer organiser owner pastor player presenter reporter researcher resident scientist singer
    spokesman spokesperson spokeswoman strategist student supporter survivor teacher victim volunteer witness writer
    avocat depute deputee directeur directrice habitant journaliste maire porte secretaire envoye
    abgeordneter abgeordnete anwohner burgermeister korrespondent korrespondentin leiter leiterin ministerin sprecher
    sprecherin vorsitzende vorsitzender alcalde alcaldesa corresponsal directora diputado diputada periodista
    portavoz vecino vecina direttore giornalista inviato inviata segretario sindaco deputado diretor jornalista
    prezydent prefeito burgemeester verslaggever voorzitter woordvoerder
""")
REPORTER_ROLES = _parse_terms("""
    correspondent reporter reporting journalist journaliste envoye korrespondent korrespondentin corresponsal
    periodista giornalista inviato inviata jornalista verslaggever
""")
# Above or before a name, these words indicate a credit, a programme title or an off-screen speaker.
CREDIT_WORDS = _parse_terms("""
    by with newswith voice phone telephone courtesy source photo photos photographer video camera cameraman sound audio
    producer producers produced directed written edited editing music lighting graphics narrator copyright
    par avec voix images montage realisation kamera schnitt ton bericht mit stimme quelle foto fuente imagenes con
    voz riprese montaggio servizio
""")

FUNCTION_WORDS = _parse_terms("""
    a about after again against all also am an and any are as at back be because been before being between both but
    by can could did do does done down during each for from get go goes going good got had has have he hello her here
    hi him his how i if in into is it its just ll m made make may me more most much must my no nor not now of off oh
    ok okay on once one only or other our out over re really right said say says see she should so some still such
    t than thank thanks that the their them then there these they this those through to told too two under until up
    us ve very was we welcome well were what when where which while who why will with would yeah yes yet you your
    au aux avec ce dans des est et il les mais ne par pas pour que qui sur un une
    auf aus bei das dem die ein eine fur gegen im ist mit nach nicht uber und vor zum zur
    con en es los las para por se una che gli per nel sul com em nao os uma een het niet voor
""")
FUNCTION_WORD_NAMES = _parse_terms("may will")  # Function words that are also names.
# A span that contains one of these words is a location, an organisation, a date or a broadcaster's label.
NON_NAME_WORDS = _parse_terms("""
    news live breaking exclusive report tonight today yesterday morning evening nightly weather sport sports tv radio
    channel network monday tuesday wednesday thursday friday saturday sunday january february march july september
    october november december street avenue road square station airport county city state states united republic
    island islands river valley beach bay harbor harbour national international university college school hospital
    center centre institute museum library foundation association council committee commission department ministry
    party club company corp inc ltd group bank hotel stadium arena award prize cup show times journal press act
    house post day christmas falls academy revolution war hurricane typhoon cyclone operation
    nachrichten noticias journaal telegiornale direct directo diretta
""")
PLACE_NAME_PREFIXES = _parse_terms(
    "new san santa santo sao saint st los las fort port mount lake cape north south east west el sri"
)

# Phrases that determine the type of a mention when they directly precede or follow the name.
SELF_INTRODUCTION_PREFIXES = _parse_phrases(
    "i m,i am,my name is,je suis,je m appelle,ich bin,mein name ist,soy,me llamo,mi chiamo,ik ben"
)
GUEST_INTRODUCTION_PREFIXES = _parse_phrases(
    "joining me is,joining us is,joining me now is,joining us now is,joining me now,joining us now,joined by,"
    "joined now by,here is,please welcome,ladies and gentlemen,my guest is,our guest is,bring in"
)
GUEST_INTRODUCTION_SUFFIXES = _parse_phrases("joins us,joins me,is with us,is here,is live")
CREDIT_PREFIXES = _parse_phrases("thank you,thanks,correspondent,reporter")
CREDIT_SUFFIXES = _parse_phrases(
    "reports,reporting,has the story,has more,has the latest,has this report,has the details,thank you,thanks"
)

FIRST_PERSON_PRONOUNS = _parse_terms("i me my we our us je nous ich wir yo io eu ik")
# Close to a name, these words indicate that the named person is the current speaker.
SPEECH_WORDS = _parse_terms("""
    speak speaks speaking spoke speech address addresses addressed addressing remarks statement delivers delivered
    talks interview live
""")
