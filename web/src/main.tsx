import "./shell/base.css";
import { render } from "preact";
import { cthulhu } from "./cthulhu/index.ts";
import { pandemic } from "./pandemic/index.ts";
import { App } from "./shell/App.tsx";
import { dropDoubleClicks } from "./shell/clicks.ts";
import { register } from "./shell/game.ts";

register(pandemic);
register(cthulhu);
dropDoubleClicks();
render(<App />, document.getElementById("app") as HTMLElement);
