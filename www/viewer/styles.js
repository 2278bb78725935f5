// The element's styles. They are a string so that it needs no bundler's help and no second request.

const THEME = `
  --ink: var(--gistline-ink, light-dark(#1c1d21, #e9e7e2));
  --quiet: var(--gistline-quiet, light-dark(#5c5f68, #a5a7ae));
  --paper: var(--gistline-paper, light-dark(#fff, #1b1c20));
  --accent: var(--gistline-accent, light-dark(#b3261e, #ff958a));
  --extract: var(--gistline-extract, light-dark(#fff1b8, #463c15));
  --extract-line: var(--gistline-extract-line, light-dark(#b98300, #e0b445));
  --reading: var(--gistline-reading-font, Charter, "Bitstream Charter", "Charis SIL", Cambria, Georgia, serif);
  --rule: color-mix(in srgb, var(--ink) 14%, var(--paper));
  --tint: color-mix(in srgb, var(--ink) 5%, var(--paper));
  --focus: light-dark(#1a5fd0, #8ab8ff);
  display: block;
  container-type: inline-size;
  color: var(--ink);
  background: var(--paper);
  font: 0.875rem/1.45 var(--gistline-font, Inter, system-ui, sans-serif);
  accent-color: var(--accent);
  &[hidden], [hidden] { display: none !important }`;

const BASICS = `
  :is(p, h2, h3, ul, ol, dl, dd) { margin: 0; padding: 0; list-style: none }
  :is(button, select, input, textarea) { font: inherit; color: inherit; box-sizing: border-box }
  :is(button, select, textarea, input:not([type=radio], [type=checkbox])), .gl-settings > summary {
    min-height: 2rem; padding: 0.25rem 0.6rem; box-sizing: border-box;
    border: 1px solid color-mix(in srgb, var(--ink) 26%, var(--paper)); border-radius: 6px; background: var(--paper);
  }
  :is(button, summary, [data-go]) { cursor: pointer }
  button:hover { background: var(--tint) }
  button[aria-disabled] { opacity: 0.45; cursor: default }
  button[aria-pressed=true] { background: var(--ink); color: var(--paper) }
  input[aria-invalid], input:invalid { outline: 2px dashed var(--accent) }
  :focus-visible { outline: 2px solid var(--focus); outline-offset: 1px }
  .gl-facts { color: var(--quiet); font-size: 0.78rem; font-variant-numeric: tabular-nums }
  .gl-facts > * + *::before { content: "· " / "" }
  .gl-facts > span { display: inline-block; white-space: pre }
  .gl-facts b { color: var(--ink); font-weight: 600 }`;

const FRAME = `
  .gl-progress, .gl-error:not(:empty) {
    position: sticky; top: 0; z-index: 3; display: flex; gap: 1rem; align-items: center;
    padding: 0.6rem 1.25rem; background: var(--tint); overflow-wrap: anywhere;
  }
  .gl-progress { height: 2rem; margin-bottom: -3.2rem }
  .gl-progress:has(~ .gl-result[hidden]) { margin-bottom: 0 }
  .gl-error { color: var(--accent); font-weight: 600 }
  .gl-report { display: grid; gap: 0.4rem; padding: 0.9rem 1.25rem 0.6rem }
  .gl-notices { padding: 0.3rem 0.7rem; border-left: 3px solid var(--extract-line); background: var(--tint) }
  .gl-notices li { overflow-wrap: anywhere }
  .gl-notices ul { margin-block: 0.4rem }
  .gl-strip { padding: 0 1.25rem 0.4rem }
  .gl-strip > svg { display: block; width: 100%; height: 3rem }
  .gl-block {
    rect { fill: var(--tint) }
    &:hover rect { fill: var(--rule) }
    path { fill: color-mix(in srgb, var(--ink) 22%, var(--paper)) }
    .gl-chosen { fill: color-mix(in oklab, var(--extract-line) 70%, var(--extract)) }
    text { fill: var(--quiet); font-size: 10px; font-weight: 600 }
  }
  .gl-gap rect { fill: transparent; stroke: var(--rule); stroke-width: 2; stroke-dasharray: 3 }
  .gl-controls {
    position: sticky; top: var(--gistline-top, 0); z-index: 2; display: flex; flex-wrap: wrap; gap: 0.5rem 1rem;
    align-items: center; padding: 0.6rem 1.25rem; border-bottom: 1px solid var(--rule); background: var(--paper);
    label, .gl-field { display: flex; gap: 0.4rem; align-items: center; white-space: nowrap }
    [type=number] { width: 4.6rem }
  }
  .gl-search { position: relative; flex: 1 1 8rem; [type=search] { flex: 1; width: 7rem } }
  .gl-finds {
    position: absolute; top: calc(100% + 0.6rem); right: 0; display: flex; gap: 0.8rem; padding: 0.3rem 0.7rem;
    border: 1px solid var(--rule); border-radius: 0 0 8px 8px; background: var(--paper); font-size: 0.78rem;
    output { color: var(--quiet); align-self: center }
  }
  .gl-views {
    display: flex; padding: 2px; border-radius: 8px; background: var(--tint);
    label { position: relative; padding: 0.28rem 0.7rem; border-radius: 6px; color: var(--quiet) }
    input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer }
    label:has(:checked) { color: var(--ink); background: var(--paper); outline: 1px solid var(--quiet) }
    label:has(:focus-visible) { outline: 2px solid var(--focus) }
  }
  .gl-history { margin-left: auto }
  .gl-settings > summary { align-content: center }
  .gl-settings > div {
    position: absolute; right: 1.25rem; display: grid; gap: 0.6rem; margin-top: 0.4rem; padding: 1rem;
    border: 1px solid var(--rule); border-radius: 8px; background: var(--paper); box-shadow: 0 8px 24px #0003;
    label { justify-content: space-between; gap: 1rem }
    :is(select, input:not([type=checkbox])) { width: 9.5rem }
  }
  .gl-columns { display: grid; grid-template-columns: minmax(16rem, 22rem) minmax(0, 1fr); align-items: start }
  .gl-foot {
    position: sticky; bottom: 0.75rem; z-index: 2; display: grid; gap: 0.4rem; justify-items: center;
    margin: 0 0.5rem; pointer-events: none;
  }
  .gl-status:not(:empty) { padding: 0.35rem 0.8rem; border-radius: 6px; color: var(--paper); background: var(--ink) }
  .gl-actions:not(:empty) {
    display: flex; flex-wrap: wrap; gap: 0.3rem; justify-content: center; margin-bottom: 0.5rem; padding: 0.4rem;
    border: 1px solid var(--rule); border-radius: 10px; background: var(--paper); box-shadow: 0 6px 24px #0003;
    pointer-events: auto;
  }
  .gl-dialog {
    width: min(46rem, 80vw); margin: auto; padding: 1.25rem; border: 1px solid var(--rule); border-radius: 10px;
    color: inherit; background: var(--paper);
    &::backdrop { background: #0007 }
    form { display: grid; gap: 0.9rem }
    h2 { font-size: 1.1rem }
    label { display: grid; gap: 0.25rem }
    p { display: flex; flex-wrap: wrap; gap: 0.5rem }
    button[value=apply] { color: var(--paper); background: var(--ink) }
    dl { display: grid; grid-template-columns: auto 1fr; gap: 0.3rem 1rem }
    kbd { padding: 0 0.35rem; border: 1px solid var(--rule); border-radius: 4px; font: inherit; background: var(--tint) }
  }`;

const RUNNING_ORDER = `
  .gl-side {
    position: sticky; top: calc(var(--gistline-top, 0px) + 3.3rem); display: flex; flex-direction: column;
    max-height: calc(100vh - var(--gistline-top, 0px) - 3.3rem);
  }
  .gl-media > * { display: block; width: calc(100% - 1.25rem); max-height: 12rem; margin: 1rem 0 0 1.25rem }
  .gl-side-head {
    display: flex; align-items: center; justify-content: space-between; min-height: 2rem; padding: 0.8rem 0 0.2rem 1.25rem;
    b { color: var(--quiet); font-size: 0.7rem; letter-spacing: 0.08em; text-transform: uppercase }
  }
  .gl-order { overflow-y: auto; padding: 3px 3px 3px 0.75rem; scrollbar-width: thin }
  .gl-row { content-visibility: auto; contain-intrinsic-size: auto none auto 4rem; overflow-clip-margin: 3px }
  .gl-order .gl-row > button {
    display: grid; grid-template-columns: 1.5rem minmax(0, 1fr); gap: 0.1rem 0.3rem; width: 100%; padding: 0.5rem;
    border: 0; text-align: left; overflow-wrap: anywhere;
  }
  .gl-order .gl-row[data-current] > button { background: var(--tint); box-shadow: inset 3px 0 var(--accent) }
  .gl-number { grid-row: span 2; color: var(--accent); font-weight: 700; font-variant-numeric: tabular-nums }
  .gl-slug { font-weight: 560; text-wrap: pretty }
  .gl-order .gl-filler-row > button {
    grid-template-columns: 1.5rem auto 1fr; min-height: 0; padding-block: 0.25rem; color: var(--quiet); font-size: 0.78rem;
    .gl-number { grid-row: auto }
  }
  .gl-legend { display: flex; flex-wrap: wrap; gap: 0.3rem 0.9rem; padding: 0.9rem 0 1rem 1.25rem; font-size: 0.75rem }`;

const TEXT = `
  .gl-text { max-width: 54rem; padding: 0.6rem 1.25rem 2rem 2rem; overflow-wrap: anywhere }
  .gl-text > * { scroll-margin-top: calc(var(--gistline-top, 0px) + 3.5rem) }
  [data-sentence] { scroll-margin: calc(var(--gistline-top, 0px) + 8rem) 0 8rem }
  .gl-turn, .gl-story { content-visibility: auto; contain-intrinsic-size: auto none auto 6rem }
  .gl-story {
    padding: 1rem 0; contain-intrinsic-block-size: auto 30rem;
    & + & { border-top: 1px solid var(--rule) }
    header { display: grid; grid-template-columns: 1fr auto; gap: 0.15rem; align-items: center; padding: 3px 3px 0.7rem }
    header > :nth-child(n + 3) { grid-column: 1 / -1 }
    header .gl-facts b { color: var(--accent) }
  }
  .gl-story .gl-tools button { min-height: 1.6rem; padding-block: 0; border: 0; color: var(--quiet); font-size: 0.78rem }
  .gl-gist { font: inherit; font-size: 1.25rem; font-weight: 650; line-height: 1.3; letter-spacing: -0.012em; text-wrap: pretty }
  .gl-names { display: flex; flex-wrap: wrap; gap: 0.3rem; margin-top: 0.3rem; color: var(--quiet); font-size: 0.72rem }
  .gl-names li { padding: 0.05rem 0.5rem; border-radius: 1rem; background: var(--tint) }
  .gl-turn { display: grid; grid-template-columns: 7.5rem minmax(0, 1fr); gap: 0 1rem; padding: 0.3rem 4px }
  .gl-turn:not(:has(> .gl-cue)) { display: block }
  .gl-turn > p, .gl-said, .gl-bites q { font: 1.0625rem/1.65 var(--reading) }
  .gl-cue { color: var(--quiet); font-size: 0.72rem; font-variant-numeric: tabular-nums }
  .gl-cue:not(:empty) { padding-top: 0.35rem }
  .gl-cue b { display: block; color: var(--ink); font-weight: 600 }
  [data-sentence] { cursor: pointer; border-radius: 2px; box-decoration-break: clone; -webkit-box-decoration-break: clone }
  span[data-sentence]:hover { background: var(--tint) }
  mark, .gl-extract { color: inherit; background: var(--extract); border-bottom: 2px solid var(--extract-line) }
  [data-sentence][aria-current] { outline: 2px solid var(--focus); outline-offset: 1px }
  [data-sentence][data-playing] { outline: 2px dashed var(--accent); outline-offset: 1px }
  [data-state]::before {
    display: inline-block; margin-right: 0.3rem; padding: 0 0.3rem; border: 1px solid; border-radius: 3px; vertical-align: 0.15em;
    font: 600 0.62rem/1.4 var(--gistline-font, Inter, system-ui, sans-serif); letter-spacing: 0.04em; text-transform: uppercase;
  }
  [data-state=pin]::before { content: "Pinned" }
  [data-state=drop] { color: var(--quiet); text-decoration: line-through; &::before { content: "Dropped" } }
  [data-state=suspect] { color: var(--quiet); font-style: italic }
  [data-state=suspect]:not([data-state=suspect] + *)::before { content: "Recogniser loop?" }
  .gl-kept { font-weight: 700 }
  .gl-doubt { text-decoration: underline wavy var(--accent) 1px; text-underline-offset: 0.15em }
  .gl-doubt::after { content: "?" / " (to check)"; color: var(--accent); font-size: 0.7em; vertical-align: super; line-height: 0 }
  .gl-found { color: var(--paper); background: var(--ink); border-radius: 2px }
  .gl-filler { margin: 0.3rem 0; border-radius: 6px; background: var(--tint) }
  :is(.gl-filler, .gl-bites) > summary {
    overflow: hidden; padding: 0.4rem 0.6rem; color: var(--quiet); font-size: 0.78rem; text-overflow: ellipsis; white-space: nowrap;
  }
  .gl-filler > summary b { color: var(--quiet) }
  .gl-opening { margin-left: 0.6rem }
  .gl-filler .gl-turn { padding-inline: 0.6rem }
  .gl-bites { margin: 3px }
  .gl-bites li > button {
    display: grid; grid-template-columns: 7.5rem minmax(0, 1fr); gap: 0 1rem; width: 100%; padding-inline: 1px; border: 0; text-align: left;
  }`;

const WORKINGS = `
  .gl-workings {
    h2 { margin: 1.4rem 0 0.4rem; font-size: 1.05rem }
    h3 { color: var(--quiet); font-size: 0.78rem }
    table { width: 100%; margin-top: 0.5rem; border-collapse: collapse; font-variant-numeric: tabular-nums }
    :is(th, td) { padding: 0.3rem 0.4rem; border-bottom: 1px solid var(--rule); font-weight: 400; text-align: center }
    th:first-child { min-width: 10rem; text-align: left }
    thead th { color: var(--quiet); font-size: 0.72rem; font-weight: 600 }
    td, thead th { white-space: nowrap }
    strong { display: inline-block; min-width: 1.5rem; border: 2px solid var(--extract-line); border-radius: 1rem; background: var(--extract) }
    meter { width: min(14rem, 25cqw); margin-right: 0.5rem }
    meter::-webkit-meter-optimum-value { background: var(--extract-line) }
    meter::-moz-meter-bar { background: var(--extract-line) }
  }
  .gl-table { overflow-x: auto }
  .gl-stages {
    li { padding: 0 0 0.8rem 0.9rem; border-left: 2px solid var(--rule) }
    margin-bottom: 0.6rem;
    :is(span, del) { display: inline-block; margin-block: 2px; padding: 0 0.3rem; border-radius: 3px }
    span { background: var(--tint) }
    small { display: inline-block; margin-left: 0.25rem }
    del, small { color: var(--quiet) }
  }`;

const NARROW_AND_PRINT = `
  @container (width < 74rem) {
    .gl-controls { position: relative; top: 0 }
    .gl-side { top: 0; max-height: 100vh }
    .gl-search { flex-wrap: wrap }
    .gl-finds { position: static; flex-wrap: wrap; padding: 0; border: 0 }
  }
  @container (width < 48rem) {
    .gl-columns { display: block }
    .gl-side { position: static; max-height: 70vh; padding-right: 0.75rem; border-bottom: 1px solid var(--rule) }
    .gl-text { padding-inline: 1rem }
    .gl-turn, .gl-bites li > button { display: block }
    .gl-cue b { display: inline }
  }
  @media (forced-colors: active) { .gl-found { outline: 2px solid } button[aria-pressed=true] { border-width: 3px } }
  @media print {
    color-scheme: light; print-color-adjust: exact;
    .gl-controls, .gl-foot, .gl-tools, .gl-media, .gl-bites, .gl-side-head button, .gl-filler:not([open]) { display: none }
    .gl-columns { display: block }
    .gl-side { position: static; max-height: none }
    .gl-text { max-width: none; padding-inline: 1.25rem }
    .gl-row, .gl-turn, .gl-story { content-visibility: visible }
    .gl-turn { display: grid }
    .gl-turn > p { font-size: 10.5pt; line-height: 1.5 }
    .gl-row, .gl-turn { break-inside: avoid }
    .gl-story header { break-inside: avoid; break-after: avoid }
    [data-sentence][aria-current] { outline: 0 }
  }`;

// The element is in the light DOM, where the browser's search, selection and printing all work. `revert` keeps out
// the embedder's rules for bare tags; a rule with a class still gets in.
export const STYLES = `
  gist-line :where(:not(svg, svg *, audio, video)) { all: revert }
  gist-line { ${[THEME, BASICS, FRAME, RUNNING_ORDER, TEXT, WORKINGS, NARROW_AND_PRINT].join("")} }`;
