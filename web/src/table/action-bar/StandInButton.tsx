import type { ComponentProps } from "preact";
import type { Seat } from "../../api/protocol.ts";
import { standInFor } from "../../api/seating.ts";
import { t } from "../../lib/i18n/catalogue.ts";
import { Button } from "../../ui/Button.tsx";
import { useSession } from "../session/session.tsx";

/** Keeps the game going without a seat's player. */
export function StandInButton({ seat, ...rest }: { seat: Seat } & ComponentProps<typeof Button>) {
  const { snapshot, connection } = useSession();
  const to = standInFor(snapshot, seat);
  if (!to) return null;
  const give = () => connection.send("seat", { target: seat.seat, ...to });
  return (
    <Button icon={"bot" in to ? "bot" : "person"} onClick={give} {...rest}>
      {t("bot" in to ? "seat.stand-in" : "seat.step-in")}
    </Button>
  );
}
