/** On the Brink's colours and emblems. */

export const BRINK_COLOURS: Record<string, string> = {
  archivist: "#93b7ff",
  "containment-specialist": "#b4f5df",
  epidemiologist: "#ff9da5",
  "field-operative": "#ffe14a",
  generalist: "#abb9c3",
  troubleshooter: "#cfbeff",
  bt: "#d6a0ff",
};

/** The eight Virulent Strain epidemics. */
export const STRAIN_EMBLEMS: Record<string, string> = {
  "chronic-effect": "M2 13h4l2-7 3 13 3-13 2.5 9 1.5-2h4",
  "complex-molecular-structure":
    "M12 7l4.3 2.5v5L12 17l-4.3-2.5v-5zM12 7V2.5M16.3 14.5l4 2.5M7.7 14.5l-4 2.5M10 2.5h4" +
    "M19.3 18.7l2-3.4" +
    "M4.7 18.7l-2-3.4",
  "government-interference": "M2 7h20v6H2zM6 13v7M18 13v7M5 13l4-6M10 13l4-6M15 13l4-6M4 20h4M16 20h4",
  "rate-effect": "M3 18a9.5 9.5 0 1 1 18 0zM12 15l5-6M6.5 13v.01M9 9v.01M13 8v.01",
  "slippery-slope": "M3 8v13h18zM14.5 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6zM8.5 5 6 3M19.5 12l2 1.5",
  "hidden-pocket": "M4 10h16v6l-8 5-8-5zM8 10a4 4 0 0 1 8 0M12 6V3M8 6.5 6.5 4.5M16 6.5l1.5-2M4 13h16",
  "unacceptable-loss": "M3 3h7v7H3zM14 3h7v7h-7zM3 14h7v7H3zM14 14l7 7M21 14l-7 7",
  "uncounted-populations": "M5 5v14M9.5 5v14M14 5v14M18.5 5v14M2.5 16l19-8",
};

/** The Mutation infection card and the three Mutation events. */
export const MUTATION_EMBLEMS: Record<string, string> = {
  mutation: "M7 2c0 10 10 10 10 20M17 2c0 10-10 10-10 20M7.5 4.5h9M9.5 8h5M9.5 16h5M7.5 19.5h9",
  "mutation-threatens": "M12 3l10 18H2zM12 10v5M12 18v.01",
  "mutation-spreads": "M12 13V3M12 13l-9 6M12 13l9 6M9 6l3-3 3 3M4 15l-1 4 4 .8M20 15l1 4-4 .8",
  "mutation-intensifies": "M5 9l7-6 7 6M5 15l7-6 7 6M5 21l7-6 7 6",
};

const MASK =
  "M2 11h20M6 11l1.5-7L12 5.5 16.5 4 18 11M4 15h6.5v2a3.2 3.2 0 0 1-6.5 0z" +
  "M13.5 15H20v2a3.2 3.2 0 0 1-6.5 0zM10 15h4";
const VIRULENT =
  "M12 22a7 7 0 0 1-7-7c0-3 1.5-4.5 3-6.5l1.5 3C11 9 12 6 11.5 2 16 5 19 10 19 15a7 7 0 0 1-7 7z" +
  "M12 18v-2";

export const BRINK_EMBLEMS: Record<string, string> = {
  archivist: "M3 4h18v5H3zM5 9v11h14V9M9.5 13h5",
  "containment-specialist": "M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5M12 16a4 4 0 1 0 0-8 4 4 0 0 0 0 8z",
  epidemiologist: "M10 17a7 7 0 1 0 0-14 7 7 0 0 0 0 14zM15 15l6 6M6.5 12l2.5-3 2 2 2.5-3",
  "field-operative": "M12 22c-4-5-7-8.5-7-12.5a7 7 0 0 1 14 0c0 4-3 7.5-7 12.5zM12 6.5v6M9 9.5h6",
  generalist: "M12 2.5l2.8 6.2 6.7.7-5 4.6 1.4 6.6L12 17.2l-5.9 3.4L7.5 14l-5-4.6 6.7-.7z",
  troubleshooter: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 15a3 3 0 1 0 0-6 3 3 0 0 0 0 6z",
  bt: MASK,

  "borrowed-time": "M6 3h12M6 21h12M7 3c0 7 10 11 10 18M17 3c0 7-10 11-10 18M11 18h2",
  "commercial-travel-ban":
    "M12 22a10 10 0 1 0 0-20 10 10 0 0 0 0 20zM5 5l14 14M12 6v11M6.5 13.5 12 10l5.5 3.5M10 18l2-1 2 1",
  "mobile-hospital":
    "M5 17H2V6h13v3h4l3 4v4h-3M9 17h6M7 19a2 2 0 1 0 0-4 2 2 0 0 0 0 4z" +
    "M17 19a2 2 0 1 0 0-4 2 2 0 0 0 0 4z" +
    "M8.5 8.5v4M6.5 10.5h4",
  "new-assignment": "M9 5H4v16h16V5h-5M9 3h6v4H9zM12 14a2 2 0 1 0 0-4 2 2 0 0 0 0 4zM8 18.5c1-2.5 7-2.5 8 0",
  "rapid-vaccine-deployment":
    "M14 6l4 4-8 8H6v-4zM6 18l-3.5 3.5M12.5 4.5l7 7M16 8l3.5-3.5M17.5 2.5l4 4M10 10l2 2",
  "re-examined-research": "M3 12a9 9 0 1 0 3-6.7L3 8M3 3v5h5M9 8h6v8H9z",
  "remote-treatment": "M3 11a9 8 0 0 1 18 0zM3 11l7 6M21 11l-7 6M9.5 17h5v5h-5zM12 3v8",
  "special-orders": "M3 10v5h4l10 5V5L7 10zM7 15l1 6h3l-1-4.5M20 10a3 3 0 0 1 0 5",

  ...STRAIN_EMBLEMS,
  ...MUTATION_EMBLEMS,
  brink: "M12 22a10 10 0 1 0 0-20 10 10 0 0 0 0 20zM13 2l-3 6 4 4-4 4 2 6M2.5 12H9M18 12h3.5",
  "virulent-strain": VIRULENT,
  "bio-terrorist": MASK,

  request: "M3 5h9v14H3zM16 9a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M18.5 17v.01",
  sample: "M7 3h10v4H7zM8 7v12a2 2 0 0 0 2 2h4a2 2 0 0 0 2-2V7M11 13h2v3h-2z",
  capture: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
  escape: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 7.7-1.5M12 15v2",
  sabotage: "M4 21V10l8-7 8 7v11zM13 7l-3 6h4l-3 6",
};
