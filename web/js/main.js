// Joins the two panels, the viewer, the address and the language.
import { Address } from './address.js';
import { ClassicPanel } from './classic.js';
import { CustomPanel } from './custom.js';
import {
  byId,
  choose,
  chosen,
  ignoreDoubleClicks,
  keepScrolledHeight,
  onPress,
  radios,
  setText,
} from './dom.js';
import { engine } from './engine.js';
import { wireFields } from './fields.js';
import { parseLink } from './link.js';
import { compileLibrary } from './searcher.js';
import { Viewer, viewName } from './viewer.js';
import { excerpt, language, say, setLanguage } from './words.js';

const TYPING_PAUSE = 120; // milliseconds: the answer follows each key, and the viewer a pause
const usualLanguage = /^ko\b/.test(navigator.language) ? 'ko' : 'en';

function wirePage() {
  const viewer = new Viewer();
  const address = new Address();
  const classic = new ClassicPanel({
    onEdit: edit,
    onPick(watch) {
      if (watch || chosen('view') === 'search') choose('view', 'watch');
      openView();
      if (viewName() === 'watch') viewer.replay();
    },
  });
  const custom = new CustomPanel({
    onEdit: edit,
    onStatus: () => timer || show(),
    onPreset: navigate,
    onFresh() {
      choose('view', 'play');
      openView();
    },
  });
  const panel = () => (chosen('mode') === 'classic' ? classic : custom);
  let timer = 0;
  /** @type {string[]} what the link had wrong; it stays in the address until the user acts */
  let rejected = [];

  function entry() {
    const link = {
      ...panel().link,
      view: viewName() === 'watch' ? undefined : chosen('view'),
      by: viewName() === 'bfs' ? 'state' : undefined,
      lang: language === usualLanguage ? undefined : language,
    };
    return { link, forms: { classic: { ...classic.link, ...classic.place }, custom: custom.link } };
  }

  /** @param {string[]} parts */
  function showRejected(parts) {
    rejected = parts;
    setText('link-error', parts.length ? say('PAGE_BAD_LINK', excerpt(parts.join('&'))) : '');
  }

  function show() {
    clearTimeout(timer);
    timer = 0;
    byId('classic').hidden = panel() !== classic;
    byId('custom').hidden = panel() !== custom;
    if (panel() === custom) custom.search();
    else custom.stop();
    viewer.show(panel().query);
  }

  function edit() {
    showRejected([]);
    clearTimeout(timer);
    timer = setTimeout(show, TYPING_PAUSE);
    address.edit(entry());
  }

  function navigate() {
    showRejected([]);
    show();
    address.push(entry());
  }

  /** A puzzle that has been worked on is no longer a draft. */
  function keepPlace() {
    address.keep();
    if (!rejected.length) address.replace(entry());
  }

  function openView() {
    navigate();
    viewer.reveal();
  }

  /** @param {boolean} returning by Back or Forward, which leave the language and the scrolling */
  function followLink(returning) {
    const { link, rejected } = parseLink(location.hash);
    if (!returning) setLanguage(link.lang ?? usualLanguage);
    choose('mode', 'jugs' in link ? 'custom' : 'classic');
    choose('view', link.view ?? 'watch');
    choose('by', link.by ?? 'layer');
    const { skip, tried } = history.state?.classic ?? {};
    panel().load({ ...link, skip, tried });
    renderPanels();
    showRejected(rejected);
    show();
    keepPlace();
    const hasMessage = document.querySelector('.error:not(:empty, section[hidden] *)');
    if (returning || viewName() === 'watch' || hasMessage) return;
    byId('viewer').scrollIntoView();
    viewer.reveal();
  }

  function renderPanels() {
    classic.render();
    custom.readForm();
  }

  addEventListener('hashchange', () => followLink(history.state !== null));
  for (const radio of radios('mode')) radio.addEventListener('change', navigate);
  for (const radio of ['view', 'by'].flatMap(radios)) radio.addEventListener('change', openView);
  for (const type of ['click', 'input']) {
    byId('viewer').addEventListener(type, () => address.keep());
    byId('answer').addEventListener(type, keepPlace);
  }
  onPress('language', () => {
    setLanguage(language === 'en' ? 'ko' : 'en');
    renderPanels();
    viewer.render();
    showRejected(rejected);
    keepPlace();
  });
  let width = innerWidth; // a phone's toolbar changes only the height
  addEventListener('resize', () => {
    if (innerWidth !== width) viewer.render();
    width = innerWidth;
  });
  keepScrolledHeight();
  ignoreDoubleClicks();
  wireFields();
  classic.load(history.state?.classic ?? {});
  custom.load(history.state?.custom ?? {});
  followLink(false);
}

async function start() {
  setLanguage(usualLanguage);
  await engine.start(await compileLibrary());
}

start().then(wirePage, () => setText('link-error', say('PAGE_NO_WEB_ASSEMBLY')));
