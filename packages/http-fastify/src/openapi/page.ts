import { createHash } from 'node:crypto'
import { SCRIPT } from './page-script.ts'

const STYLE = `
:root { color-scheme: light dark; --line: #8884; --soft: #8881; --accent: light-dark(#1d4ed8, #93b4ff) }
* { box-sizing: border-box }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 56rem; margin: 0 auto; padding: 1.5rem 1rem 4rem }
h1 { margin: 0 } h2 { margin: 2rem 0 .5rem; font-size: 1.1rem } h3 { margin: 1rem 0 .25rem; font-size: .9rem }
a, .method { color: var(--accent) }
code, pre, textarea, .method { font: 13px/1.5 ui-monospace, monospace }
pre { background: var(--soft); padding: .75rem; margin: 0; border-radius: 6px; overflow: auto; max-height: 28rem }
pre:empty { display: none }
details { border: 1px solid var(--line); border-radius: 8px; margin: .5rem 0 }
summary { padding: .6rem .8rem; cursor: pointer; overflow-wrap: anywhere }
details > form { padding: 0 .8rem .8rem }
.method { display: inline-block; width: 3rem; font-weight: 700 }
.note { opacity: .75; margin-left: .75rem }
label { display: block; margin: .5rem 0; font-size: .9rem }
input, textarea { display: block; width: 100%; padding: .45rem; border: 1px solid var(--line); border-radius: 6px }
button { font: inherit; padding: .35rem 1rem; margin: .25rem 0 .75rem; border-radius: 6px; cursor: pointer;
  border: 1px solid var(--accent); color: var(--accent); background: none }
`

/** One self-contained page for every context. It reads `openapi.json` beside it, and puts all of that in as text. */
export const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>API</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
<h1>API</h1>
<a href="openapi.json">openapi.json</a>
<form id="sign-in">
  <label>Bearer token <input id="token" type="password" autocomplete="off"></label>
  <button>Use token</button>
</form>
<p id="status" role="status">Loading…</p>
<main></main>
<script type="module">${SCRIPT}</script>
</html>
`

const digest = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`

export const PAGE_POLICY = `default-src 'none'; script-src ${digest(SCRIPT)}; style-src ${digest(STYLE)}; connect-src 'self'; img-src data:; form-action 'none'; frame-ancestors 'none'`
