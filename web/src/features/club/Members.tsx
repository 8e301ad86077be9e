import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Club } from "../../api/protocol.ts";
import { t } from "../../lib/i18n/catalogue.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { lineOf } from "../home/listing.tsx";
import { SharedLink } from "../online/Invite.tsx";
import { clubs, type InClub } from "./calls.ts";
import { Person } from "./people.tsx";

export function Members({ club }: { club: Club }) {
  return (
    <section class="club-members">
      <h2>{t("club.members")}</h2>
      <ul>
        {club.members
          .filter(({ gone }) => !gone)
          .map(({ number }) => (
            <li key={number}>
              <Person club={club} member={number} />
              <small>
                {lineOf(
                  number === club.you && t("standings.you"),
                  number === club.organiser && t("club.organiser"),
                )}
              </small>
            </li>
          ))}
      </ul>
    </section>
  );
}

export function Invitation({ club }: { club: Club }) {
  return <SharedLink kind="club-link" fetch={() => clubs.link(club.id)} />;
}

export function InviteDialog({
  club,
  act,
  alert,
  close,
}: InClub & { alert: ComponentChildren; close(): void }) {
  const [renewals, setRenewals] = useState(0);
  const renew = async () => (await act(clubs.renewLink(club.id))) && setRenewals(renewals + 1);
  return (
    <Dialog title={t("club.invite.title")} kind="narrow" close={close}>
      <Invitation key={renewals} club={club} />
      {alert}
      {club.you === club.organiser && (
        <>
          <p class="note" role="status">
            {t(renewals ? "club.renewed" : "club.renew.note")}
          </p>
          <Button icon="redo" data-do="renew" onClick={renew}>
            {t("club.renew")}
          </Button>
        </>
      )}
    </Dialog>
  );
}
