import "./shell/base.css";
import "./shell/language/language.css";
import { render } from "preact";
import { cthulhu } from "./cthulhu/index.ts";
import { pandemic } from "./pandemic/index.ts";
import { App } from "./shell/App.tsx";
import { dropDoubleClicks } from "./shell/clicks.ts";
import { register } from "./shell/game.ts";
import { withTexts } from "./shell/language/language.ts";

register(pandemic);
register(cthulhu);
dropDoubleClicks();
withTexts(() => render(<App />, document.getElementById("app") as HTMLElement));
