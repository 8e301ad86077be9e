"""What is in the box, written out from the rules so that no test takes the engine's word for it."""

# ruff: noqa: SIM905

BLUE = """atlanta chicago essen london madrid milan montreal new-york paris san-francisco st-petersburg
    washington""".split()
YELLOW = """bogota buenos-aires johannesburg khartoum kinshasa lagos lima los-angeles mexico-city miami
    santiago sao-paulo""".split()
BLACK = "algiers baghdad cairo chennai delhi istanbul karachi kolkata moscow mumbai riyadh tehran".split()
RED = """bangkok beijing ho-chi-minh-city hong-kong jakarta manila osaka seoul shanghai sydney taipei
    tokyo""".split()
CITIES_OF = {"blue": BLUE, "yellow": YELLOW, "black": BLACK, "red": RED}
CITIES = BLUE + YELLOW + BLACK + RED
COLOURS = list(CITIES_OF)
CUBES = {**dict.fromkeys(COLOURS, 24), "purple": 12}

BASE_ROLES = """contingency-planner dispatcher medic operations-expert quarantine-specialist researcher
    scientist""".split()
BRINK_ROLES = """archivist containment-specialist epidemiologist field-operative generalist
    troubleshooter""".split()
ROLES = BASE_ROLES + BRINK_ROLES

BASE_EVENTS = "airlift forecast government-grant one-quiet-night resilient-population".split()
BRINK_EVENTS = """borrowed-time commercial-travel-ban mobile-hospital new-assignment rapid-vaccine-deployment
    re-examined-research remote-treatment special-orders""".split()
EVENTS = BASE_EVENTS + BRINK_EVENTS

LASTING_STRAIN_CARDS = """chronic-effect complex-molecular-structure government-interference rate-effect
    slippery-slope""".split()
STRAIN_CARDS = [*LASTING_STRAIN_CARDS, "hidden-pocket", "unacceptable-loss", "uncounted-populations"]
EPIDEMICS = ["epidemic", *STRAIN_CARDS]
MUTATION_EVENTS = ["mutation-intensifies", "mutation-spreads", "mutation-threatens"]
