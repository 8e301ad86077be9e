import { render } from "preact";

render(<h1>Stemtide</h1>, document.getElementById("app") as HTMLElement);
