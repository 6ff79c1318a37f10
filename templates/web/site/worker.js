// Runs the engine on a thread of its own, so that a long search neither freezes nor holds the page.
import { loadEngine } from './engine.js';

// Not streamed, which would need the host to know WebAssembly's media type.
const loading = fetch('engine.wasm').then((response) => response.arrayBuffer()).then(loadEngine);

addEventListener('message', ({ data: { command, query } }) =>
  loading.then((engine) => postMessage(engine(command, query))).catch(() => postMessage(null)));
