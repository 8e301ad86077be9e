"""Every role. Random roles are dealt from these lists, so their order is part of every released deal."""

from typing import Final

from stemtide.pandemic.cards import ROLE_NAMES
from stemtide.pandemic.role import ROLES, Role
from stemtide.pandemic.roles.archivist import Archivist
from stemtide.pandemic.roles.containment_specialist import ContainmentSpecialist
from stemtide.pandemic.roles.contingency_planner import ContingencyPlanner
from stemtide.pandemic.roles.dispatcher import Dispatcher
from stemtide.pandemic.roles.epidemiologist import Epidemiologist
from stemtide.pandemic.roles.field_operative import FieldOperative
from stemtide.pandemic.roles.generalist import Generalist
from stemtide.pandemic.roles.medic import Medic
from stemtide.pandemic.roles.operations_expert import OperationsExpert
from stemtide.pandemic.roles.quarantine_specialist import QuarantineSpecialist
from stemtide.pandemic.roles.researcher import Researcher
from stemtide.pandemic.roles.scientist import Scientist
from stemtide.pandemic.roles.troubleshooter import Troubleshooter


def _enlist(roles: list[Role]) -> list[Role]:
    for role in roles:
        role.number = ROLE_NAMES.add(role.name)
        ROLES.append(role)
    return roles


BASE_ROLES: Final = _enlist(
    [
        ContingencyPlanner(),
        Dispatcher(),
        Medic(),
        OperationsExpert(),
        QuarantineSpecialist(),
        Researcher(),
        Scientist(),
    ]
)
BRINK_ROLES: Final = _enlist(
    [
        Archivist(),
        ContainmentSpecialist(),
        Epidemiologist(),
        FieldOperative(),
        Generalist(),
        Troubleshooter(),
    ]
)
