import { isOpponent, type Note } from "../../api/protocol.ts";
import { memberOf } from "../../api/seating.ts";
import { nameOf, t } from "../../lib/i18n/catalogue.ts";
import { placed } from "../../table/board/map.ts";
import { byName } from "../../table/board/mapKeys.ts";
import { aiming } from "../../table/session/pointing.ts";
import { type Session, useSession } from "../../table/session/session.tsx";
import { Button, RoundButton } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { tip } from "../../ui/Tooltip.tsx";
import { leavingWord, NOTE_ICON } from "./LeaveWordButton.tsx";

export type Draft = { place: string; text: string };

const LONGEST_NOTE = 200;

const writer = ({ snapshot }: Session, note: Note) => memberOf(snapshot, note.member)?.name ?? "";

/** One pin for each place that has notes. They make way while a place or a piece is being chosen. */
export function NotePins() {
  const session = useSession();
  const { game, snapshot, picker } = session;
  if (aiming.use() || picker.question) return null;
  return [...new Set(snapshot.notes.map(({ place }) => place))].map((place) => {
    const spot = game.spotOf(place);
    const notes = snapshot.notes.filter((note) => note.place === place);
    const words = notes.map((note) => t("days.note.said", { name: writer(session, note), text: note.text }));
    const title = t("days.note.at", { place });
    const off = game.placeRadius * Math.SQRT1_2 + 5;
    return (
      spot && (
        <button
          key={place}
          type="button"
          class="note-pin"
          data-note={place}
          style={placed({ x: spot.x - off, y: spot.y - off })}
          aria-label={title}
          {...tip(words.join("\n"), title)}
          onClick={() => leavingWord.set(true)}
        >
          <Icon path={NOTE_ICON} />
        </button>
      )
    );
  });
}

export function NoteList() {
  const session = useSession();
  const { snapshot, connection, tint } = session;
  if (snapshot.notes.length === 0) return null;
  return (
    <ul class="note-list">
      {snapshot.notes.map((note) => (
        <li key={note.id}>
          <p>
            <small>
              <b style={{ color: tint(note.place) }}>{nameOf(note.place)}</b> ·{" "}
              <bdi>{writer(session, note)}</bdi> · {t("bar.turn", { number: note.turn })}
            </small>
            <bdi>{note.text}</bdi>
          </p>
          <RoundButton
            icon="bin"
            data-do="erase"
            label={t("days.note.erase", { place: note.place })}
            onClick={() => connection.send("erase", { note: note.id })}
          />
        </li>
      ))}
    </ul>
  );
}

type FormProps = { places: string[]; draft: Draft; change(draft: Draft): void; aim(): void };

export function NoteForm({ places, draft, change, aim }: FormProps) {
  const { snapshot, connection } = useSession();
  const pin = async (event: Event) => {
    event.preventDefault();
    if (await connection.send("note", draft)) change({ place: "", text: "" });
  };
  return (
    <form class="note-form" onSubmit={pin}>
      <label class="field">
        <span>{t("days.note.place")}</span>
        <select
          required
          value={draft.place}
          onChange={(event) => change({ ...draft, place: event.currentTarget.value })}
        >
          <option value="" />
          {places.toSorted(byName).map((place) => (
            <option key={place} value={place}>
              {nameOf(place)}
            </option>
          ))}
        </select>
      </label>
      <Button icon="pin" data-do="aim" onClick={aim}>
        {t("days.note.aim")}
      </Button>
      <label class="field">
        <span>{t("days.note.text")}</span>
        <input
          type="text"
          required
          maxLength={LONGEST_NOTE}
          value={draft.text}
          onInput={(event) => change({ ...draft, text: event.currentTarget.value })}
        />
      </label>
      <Button type="submit" primary data-do="pin">
        {t("days.note.pin")}
      </Button>
      <p class="note">
        {t(isOpponent(snapshot.view, snapshot.seat ?? "") ? "days.note.about.own" : "days.note.about")}
      </p>
    </form>
  );
}
