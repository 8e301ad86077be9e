import "./online.css";
import { t } from "../catalogue.ts";
import type { Member, Room } from "../protocol.ts";
import { memberOf, seatOf } from "../seating.ts";
import { Icon } from "../ui/Icon.tsx";

/** A full dot for someone who is here, and a hollow one for someone who is not. */
export function Dot({ member }: { member: Member | undefined }) {
  const state = member ? (member.present ? "here" : "away") : "empty";
  return <i class="dot" data-presence={state} role="img" aria-label={t(`presence.${state}`)} />;
}

export function Presence({ room, seat }: { room: Room; seat: string }) {
  const { bot, member } = seatOf(room, seat) ?? {};
  return bot ? <Icon name="bot" /> : <Dot member={memberOf(room, member)} />;
}
