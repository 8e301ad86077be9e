import "./online.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../catalogue.ts";
import type { Room } from "../protocol.ts";
import { Icon } from "../ui/Icon.tsx";
import { firstHash, hashOf } from "./deal.ts";

/** Whether the seed of a finished game fits its hash. */
export function Verdict({ room: { id, deal } }: { room: Room }) {
  const [verdict, setVerdict] = useState("checking");
  useEffect(() => {
    const first = firstHash(id);
    hashOf(deal).then(
      (hash) => setVerdict(hash !== (first ?? deal.hash) ? "wrong" : first ? "right" : "late"),
      () => setVerdict("unchecked"),
    );
  }, [deal.seed]);
  return (
    <span class="verdict" data-verdict={verdict}>
      <Icon name={verdict === "wrong" ? "close" : ["right", "late"].includes(verdict) ? "check" : "lock"} />
      {t(`deal.${verdict}`)}
    </span>
  );
}

/** The seed's hash, and once the game is over the seed. */
export function Shuffle({ room }: { room: Room }) {
  const { deal } = room;
  const facts = { hash: firstHash(room.id) ?? deal.hash, seed: deal.seed, salt: deal.salt };
  return (
    <section class="field shuffle">
      <span>{t("deal.title")}</span>
      <dl>
        {Object.entries(facts)
          .filter(([, value]) => value !== null)
          .map(([name, value]) => (
            <div key={name}>
              <dt>{t(`deal.${name}`)}</dt>
              <dd data-deal={name}>{value}</dd>
            </div>
          ))}
      </dl>
      {deal.seed !== null && <Verdict room={room} />}
      <p class="note">
        {t(deal.seed === null ? "deal.sealed" : "deal.recipe")} {deal.known && t("deal.known")}
      </p>
    </section>
  );
}
