import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/http.ts";
import type { Device } from "../../api/protocol.ts";
import { t } from "../../lib/i18n/catalogue.ts";
import { formatMoment } from "../../lib/i18n/formats.ts";
import { useFailure } from "../../ui/Alert.tsx";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Dialog.tsx";
import { SharedLink } from "../online/Invite.tsx";
import { Card } from "./Card.tsx";
import { you } from "./calls.ts";

const POLL_MS = 3000;
const labelOf = ({ label }: Device) => label || t("you.devices.unknown");

type Props = { devices: Device[]; refresh(): void; signedOut(): void };

export function Devices({ devices, refresh, signedOut }: Props) {
  const { fail, alert } = useFailure();
  const [adding, setAdding] = useState(false);
  const [leaving, setLeaving] = useState<Device | null>(null);
  // The link makes way for the device that has used it.
  useEffect(() => setAdding(false), [devices.length]);
  useEffect(() => {
    if (!adding) return;
    const timer = setInterval(() => document.hidden || refresh(), POLL_MS);
    return () => clearInterval(timer);
  }, [adding]);
  return (
    <Card name="devices">
      <p class="note">{t("you.devices.about")}</p>
      <ul class="devices">
        {devices.map((device) => (
          <li key={device.id}>
            <div>
              <b>{labelOf(device)}</b>
              <small>
                {device.current
                  ? t("you.devices.this")
                  : device.used && t("you.devices.used", { when: formatMoment(new Date(device.used)) })}
              </small>
            </div>
            {devices.length > 1 && (
              <Button
                quiet
                data-do="remove"
                aria-label={t("you.devices.remove.title", { device: labelOf(device) })}
                onClick={() => setLeaving(device)}
              >
                {t("you.devices.remove")}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {alert}
      {adding ? (
        <div class="personal">
          <SharedLink kind="personal" fetch={api.pairingLink} />
        </div>
      ) : (
        <Button icon="plus" primary data-do="add-device" onClick={() => setAdding(true)}>
          {t("you.devices.add")}
        </Button>
      )}
      {leaving && (
        <Confirm
          title={t("you.devices.remove.title", { device: labelOf(leaving) })}
          text={t(`you.devices.remove.${leaving.current ? "this" : "other"}`)}
          yes={t("you.devices.remove")}
          confirm={() => you.removeDevice(leaving.id).then(leaving.current ? signedOut : refresh, fail)}
          close={() => setLeaving(null)}
        />
      )}
    </Card>
  );
}
