import { hasHiddenHands, type StandingAnswers, type StandingChoices } from "../../api/protocol.ts";
import { nameOf, t } from "../../lib/i18n/catalogue.ts";
import { useSession } from "../../table/session/session.tsx";

type CardAnswer = StandingChoices["usual"];

type SwitchProps = { label: string; on?: boolean; colour?: string; change(on: boolean): void };

function Switch({ label, on = false, colour, change }: SwitchProps) {
  return (
    <label class="switch" style={{ color: colour }}>
      <input type="checkbox" checked={on} onChange={() => change(!on)} />
      {label}
    </label>
  );
}

function CardChoice(props: { label: string; value: CardAnswer; change(answer: CardAnswer): void }) {
  const { snapshot, say } = useSession();
  const answers: CardAnswer[] = ["ask", "hazard", "never"];
  if (!hasHiddenHands(snapshot.options)) answers.push("lend");
  return (
    <label class="field card-answer">
      <b>{props.label}</b>
      <select value={props.value} onChange={(event) => props.change(event.currentTarget.value as CardAnswer)}>
        {answers.map((answer) => (
          <option key={answer} value={answer}>
            {say(`days.card.${answer}`)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Your standing answers. Each change is sent at once. */
export function Answers({ choices }: { choices: StandingChoices }) {
  const { snapshot, connection, say, tint } = useSession();
  const { move, give, discard, take = [], cards = {}, other_cards } = snapshot.standing;
  const hidden = hasHiddenHands(snapshot.options);
  const set = (answers: StandingAnswers) => connection.send("standing", { answers });
  // One that was said in the lobby does not count once hands are hidden.
  const others = (hidden && other_cards === "lend" ? "hazard" : other_cards) ?? choices.usual;
  return (
    <section class="answers">
      <h3>{t("days.answers")}</h3>
      <p class="note">{t("days.answers.about")}</p>
      <div>
        <Switch label={t("days.move")} on={move} change={(on) => set({ move: on })} />
        <Switch label={t("days.give")} on={give} change={(on) => set({ give: on })} />
        {!hidden && <Switch label={t("days.discard")} on={discard} change={(on) => set({ discard: on })} />}
      </div>
      <fieldset class="field suits">
        <legend>{t("days.take")}</legend>
        {choices.suits.map((suit) => (
          <Switch
            key={suit}
            label={nameOf(suit)}
            colour={tint(suit)}
            on={take.includes(suit)}
            change={(on) => set({ take: on ? [...take, suit] : take.filter((each) => each !== suit) })}
          />
        ))}
      </fieldset>
      <fieldset class="field">
        <legend>{say("days.cards")}</legend>
        {choices.cards.map((card) => (
          <CardChoice
            key={card}
            label={nameOf(card)}
            value={cards[card] ?? others}
            change={(answer) => set({ cards: { ...cards, [card]: answer } })}
          />
        ))}
        <CardChoice
          label={t(choices.cards.length > 0 ? "days.cards.other" : "days.cards.all")}
          value={others}
          change={(answer) => set({ other_cards: answer })}
        />
        {hidden && <p class="note">{t("days.hidden")}</p>}
      </fieldset>
    </section>
  );
}
