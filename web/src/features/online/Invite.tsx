import { useState } from "preact/hooks";
import { api } from "../../api/http.ts";
import type { Link, TableSnapshot } from "../../api/protocol.ts";
import { useReply } from "../../api/useReply.ts";
import { explain, t } from "../../lib/i18n/catalogue.ts";
import { recall } from "../../lib/settings.ts";
import { Alert } from "../../ui/Alert.tsx";
import { Button } from "../../ui/Button.tsx";
import { CopyField } from "../../ui/CopyField.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Link as PageLink } from "../../ui/router.tsx";
import { HomeNetwork, switches } from "./HomeNetwork.tsx";

type Props = { kind: string; fetch(): Promise<Link> };

/** A link that is fetched when it is first shown. `kind` is the start of its texts' keys. */
export function SharedLink({ kind, fetch }: Props) {
  const { reply, problem, refresh } = useReply(fetch, [switches.use()]);
  if (!reply) return problem && <Alert text={explain(problem)} retry={refresh} />;
  const { url, qr } = reply;
  return (
    <>
      {url && (
        <div class="shared-link">
          {qr && <img class="qr" src={qr} alt={t("share.qr")} />}
          <p class="note">
            {t(`${kind}.note`)} {url.includes("ticket=") && t("share.ticket")}
          </p>
          <CopyField label={t(`${kind}.link`)} text={url} />
        </div>
      )}
      {!(url && kind === "personal") && (
        <HomeNetwork>
          {!url && (
            <p class="unreachable">
              {t("share.unreachable")} <code>{t("share.command")}</code>
            </p>
          )}
        </HomeNetwork>
      )}
    </>
  );
}

export function Invite({ snapshot }: { snapshot: TableSnapshot }) {
  return (
    <section class="field invite">
      <span>{t("invite.title")}</span>
      {snapshot.settings.locked ? (
        <p class="note">{t("invite.locked")}</p>
      ) : (
        <SharedLink kind="invite" fetch={() => api.invitation(snapshot.id)} />
      )}
    </section>
  );
}

/** Made only when it is asked for: it lasts ten minutes, and others may be looking at the screen. */
export function PersonalLink({ snapshot }: { snapshot: TableSnapshot }) {
  const [asked, setAsked] = useState(false);
  return (
    <section class="field personal">
      <span>{t("personal.title")}</span>
      {asked ? (
        <SharedLink kind="personal" fetch={() => api.pairingLink(snapshot.id)} />
      ) : (
        <Button icon="person" data-do="personal-link" onClick={() => setAsked(true)}>
          {t("personal.make")}
        </Button>
      )}
    </section>
  );
}

/** Leads to the page that turns notices on. */
export function NoticesOffer({ snapshot }: { snapshot: TableSnapshot }) {
  if (snapshot.settings.pace !== "days" || recall("push") === "on") return null;
  return (
    <PageLink to="/you" class="button quiet">
      <Icon name="bell" />
      {t("personal.notices")}
    </PageLink>
  );
}
