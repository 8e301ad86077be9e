import { beforeEach, describe, expect, it, vi } from "vitest";
import { explain, logKey, parts, t } from "../../src/lib/i18n/catalogue.ts";
import { formatDay, formatList, formatNumber } from "../../src/lib/i18n/formats.ts";
import { switchLanguage, texts } from "../../src/lib/i18n/language.ts";
import { percent } from "../../src/lib/i18n/percent.ts";

function filled(template: string, details: Record<string, unknown>): string {
  texts.set("test", template);
  return t("test", details);
}

beforeEach(() => switchLanguage("en"));

describe("templates", () => {
  it("names ids, and marks each name so that it can be coloured", () => {
    const role = (id: string) => (id === "p1" ? "medic" : id);
    const line = parts("log.moved.direct", { pawn: "p1", to: "sao-paulo" }, role);
    expect(line.filter(({ id }) => id)).toEqual([
      { text: "Medic", id: "p1" },
      { text: "São Paulo", id: "sao-paulo" },
    ]);
  });

  it("leaves a user's text as it is, even if it looks like an id or a template", () => {
    expect(filled("{a:raw} {b:raw} {c:im}", { a: "medic", b: "{a} <b>", c: "$&" })).toBe("medic {a} <b> $&");
  });

  it("keeps a right-to-left name from reordering what stands beside it", () => {
    expect(filled("{name:raw}: 3", { name: "محمد" })).toBe("\u2068محمد\u2069: 3");
    expect(formatList(["דן", "محمد", "Ann"])).toBe("\u2068דן\u2069, \u2068محمد\u2069 and Ann");
  });

  it.each([
    ["en", "Paris, Milan and Moscow", "2013 12,345", "1 March 2026"],
    ["de", "Paris, Mailand und Moskau", "2013 12.345", "1. März 2026"],
    ["ja", "パリ、ミラノ、モスクワ", "2013 12,345", "2026年3月1日"],
  ])("writes lists, numbers and days in %s", async (language, list, numbers, day) => {
    vi.spyOn(navigator, "languages", "get").mockReturnValue(["en-GB"]);
    await switchLanguage(language);
    expect(filled("{cards}", { cards: ["paris", "milan", "moscow"] })).toBe(list);
    expect([2013, 12345].map(formatNumber).join(" ")).toBe(numbers);
    expect(formatDay("2026-03-01")).toBe(day);
  });

  it.each([
    ["en", 1, "Medic treats a blue cube in Milan."],
    ["en", 3, "Medic treats 3 blue cubes in Milan."],
    ["de", 1, "Sanitäter behandelt einen blauen Würfel in Mailand."],
    ["de", 3, "Sanitäter behandelt 3 blaue Würfel in Mailand."],
    ["ja", 3, "衛生兵がミラノで青を3個治療した。"],
  ])("words a count in %s: %i", async (language, count, line) => {
    await switchLanguage(language);
    expect(t("log.cubes-removed.treat", { seat: "medic", colour: "blue", city: "milan", count })).toBe(line);
  });

  it("declines German names, by their own form or else the general one", async () => {
    await switchLanguage("de");
    expect(filled("{a:zum}, {b:zum}", { a: "hospital", b: "milan" })).toBe("zum Hospital, nach Mailand");
    expect(filled("{a:Der} {b:des}", { a: "medic", b: "medic" })).toBe("Der Sanitäter des Sanitäters");
    expect(parts("test", { a: "medic" }).find(({ id }) => id === "medic")?.text).toBe("Sanitäter");
  });

  it("words a log entry by its cause, else by its kind, else as unknown", () => {
    const entries = [{ kind: "moved", cause: "drive" }, { kind: "moved", cause: "newer" }, { kind: "newer" }];
    expect(entries.map(logKey)).toEqual(["log.moved.drive", "log.moved", "journal.unknown"]);
  });

  it("shows the server's English for a message that it has no text for", () => {
    expect(explain({ code: "newer", text: "Something new." })).toBe("Something new.");
  });

  it("shows only what is certain as 0% or 100%", () => {
    expect([0, 0.004, 0.005, 0.5, 0.995, 1].map(percent)).toEqual(["0%", "<1%", "1%", "50%", ">99%", "100%"]);
  });
});

describe("the language", () => {
  /** The module as a page that has just been loaded has it. */
  function loaded(...languages: string[]) {
    vi.resetModules();
    vi.spyOn(navigator, "languages", "get").mockReturnValue(languages);
    return import("../../src/lib/i18n/language.ts");
  }

  beforeEach(() => localStorage.clear());

  it.each([
    [["fr-FR"], "en"],
    [["de-AT"], "de"],
    [["fr", "ja-JP", "de"], "ja"],
  ])("of a browser that asks for %j is %s", async (asked, language) => {
    expect((await loaded(...asked)).language).toBe(language);
  });

  it("is the last one chosen, after a reload too", async () => {
    await (await loaded("ja")).switchLanguage("de");
    expect((await loaded("ja")).language).toBe("de");
  });

  it("stays when a switch fails, and can be tried again", async () => {
    const page = await loaded("en");
    vi.spyOn(globalThis, "fetch").mockRejectedValueOnce(new Error("offline"));
    await expect(page.switchLanguage("de")).rejects.toThrow("offline");
    expect(page.language).toBe("en");
    await page.switchLanguage("de");
    expect(page.language).toBe("de");
  });

  it("is the last one asked for, though an earlier one's texts come later", async () => {
    const page = await loaded("en");
    const real = fetch;
    let release = () => {};
    const held = new Promise<void>((done) => {
      release = done;
    });
    vi.spyOn(globalThis, "fetch").mockImplementationOnce((address) => held.then(() => real(address)));
    const slow = page.switchLanguage("de");
    await page.switchLanguage("ja");
    release();
    await slow;
    expect([page.language, page.texts.get("name.medic")]).toEqual(["ja", "衛生兵"]);
  });
});
