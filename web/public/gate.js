/** The password's page. It stands alone, since the rest of the client is behind the gate. */
const field = document.querySelector("input");
const notice = document.querySelector("[role=alert]");
const REASONS = {
  "table.wrong-password": "wrong",
  "table.too-many-guesses": "many",
  "table.old-ticket": "old",
};

async function enter(way) {
  notice.textContent = "";
  const request = {
    method: "POST",
    body: JSON.stringify(way),
    headers: { "Content-Type": "application/json" },
  };
  const response = await fetch("/api/gate", request).catch(() => null);
  if (response?.ok) return location.reload();
  const reply = await response?.json().catch(() => null);
  notice.textContent = notice.dataset[REASONS[reply?.error?.code] ?? "failed"];
  field.select();
}

/** The ticket leaves the address first, so a browser that refuses cookies does not reload for ever. */
function enterByTicket() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const ticket = fragment.get("ticket");
  if (!ticket) return;
  fragment.delete("ticket");
  history.replaceState(null, "", `${location.pathname}#${fragment}`.replace(/#$/, ""));
  enter({ ticket });
}

/** A link may be pasted too, since a phone opens links in its browser and not in the installed app. */
document.querySelector("form").addEventListener("submit", (event) => {
  event.preventDefault();
  const [, path] = field.value.match(/^\s*https?:\/\/[^/]+(\/\w\S*[#&]ticket=\S+)\s*$/) ?? [];
  if (!path) return enter({ password: field.value });
  history.replaceState(null, "", path);
  enterByTicket();
});
addEventListener("hashchange", enterByTicket);
enterByTicket();
