import "./chat.css";
import { useState } from "preact/hooks";
import { type Alias, explain, t } from "../catalogue.ts";
import type { ChatLine, Room } from "../protocol.ts";
import type { Send } from "../table/useTable.ts";
import { Icon } from "../ui/Icon.tsx";

const LONGEST_LINE = 500;

/** How seats are named and coloured: by role, once they have one. */
export type Looks = { alias: Alias; tint(seat: string): string | undefined };

export function Said({ room, line, looks }: { room: Room; line: ChatLine; looks: Looks }) {
  const { code, details, text, name, member } = line;
  if (code)
    return <span class="announced">{explain({ code, details: details ?? {}, text }, looks.alias)}</span>;
  const seat = room.seats.find((each) => each.member === member)?.seat;
  return (
    <span>
      <bdi class="speaker" style={{ color: seat && looks.tint(seat) }}>
        {name}
      </bdi>{" "}
      <bdi>{text}</bdi>
    </span>
  );
}

export function ChatLines({ room, looks }: { room: Room; looks: Looks }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="log-lines chat-lines" role="log" aria-label={t("chat.title")} tabIndex={0}>
      <ol>
        {room.chat.map((line) => (
          <li key={line.n}>
            <Said room={room} line={line} looks={looks} />
          </li>
        ))}
        {room.chat.length === 0 && <li class="announced">{t("chat.empty")}</li>}
      </ol>
    </div>
  );
}

export function ChatForm({ room, send, onFocus }: { room: Room; send: Send; onFocus?(): void }) {
  const [text, setText] = useState("");
  const overheard = room.seats.some(({ seat }) => seat === "bt");
  const submit = async (event: Event) => {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    // What could not be sent comes back, so that it need not be typed again.
    if (!(await send("say", { text: text.trim() }))) setText((typed) => typed || text);
  };
  return (
    <form class="chat-form" onSubmit={submit}>
      <input
        type="text"
        aria-label={t("chat.label")}
        placeholder={t(overheard ? "chat.prompt.overheard" : "chat.prompt")}
        maxLength={LONGEST_LINE}
        autocomplete="off"
        enterkeyhint="send"
        value={text}
        onFocus={onFocus}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="round" aria-label={t("chat.send")}>
        <Icon name="next" />
      </button>
    </form>
  );
}
