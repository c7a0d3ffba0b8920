// Joins the two panels, the viewer, the address and the language.
import { ClassicPanel } from './classic.js';
import { CustomPanel } from './custom.js';
import { byId, choose, chosen, onPress, radios, setText } from './dom.js';
import { engine } from './engine.js';
import { wireFields } from './fields.js';
import { readLink, writeLink } from './link.js';
import { compileLibrary } from './searcher.js';
import { Viewer } from './viewer.js';
import { excerpt, language, say, setLanguage } from './words.js';

const TYPING_PAUSE = 120; // milliseconds: the answer follows each key, and the viewer a pause
const usualLanguage = /^ko\b/.test(navigator.language) ? 'ko' : 'en';

function wirePage() {
  const viewer = new Viewer();
  const classic = new ClassicPanel((picked) => (picked ? presentAmount() : changeSoon()));
  const custom = new CustomPanel(changeSoon);
  const panel = () => (chosen('mode') === 'classic' ? classic : custom);
  let timer = 0;
  /** @type {string[]} what the link had wrong; it stays in the address until the user acts */
  let rejected = [];

  function saveLink() {
    if (rejected.length) return;
    const view = chosen('view');
    writeLink({
      ...panel().link,
      view: view === 'watch' ? '' : view,
      lang: language === usualLanguage ? '' : language,
    });
  }

  function showLinkError() {
    setText('link-error', rejected.length ? say('badLink', excerpt(rejected.join('&'))) : '');
  }

  function change() {
    clearTimeout(timer);
    viewer.show(panel().query);
    saveLink();
  }

  function changeSoon() {
    clearTimeout(timer);
    timer = setTimeout(change, TYPING_PAUSE);
  }

  function presentAmount() {
    change();
    viewer.present();
  }

  function openPanel() {
    byId('classic').hidden = panel() !== classic;
    byId('custom').hidden = panel() !== custom;
    if (panel() === custom) custom.search();
    else custom.stop();
    change();
  }

  function followLink() {
    const found = readLink();
    rejected = found.rejected;
    setLanguage(found.link.lang ?? usualLanguage);
    choose('mode', 'jugs' in found.link ? 'custom' : 'classic');
    choose('view', found.link.view ?? 'watch');
    classic.load(found.link);
    custom.load(found.link);
    showLinkError();
    openPanel();
  }

  function forgetLinkError() {
    rejected = [];
    showLinkError();
  }

  addEventListener('hashchange', followLink);
  addEventListener('input', forgetLinkError, { capture: true });
  byId('answer').addEventListener('click', forgetLinkError, { capture: true });
  for (const radio of radios('mode')) radio.addEventListener('change', openPanel);
  for (const radio of radios('view')) {
    radio.addEventListener('change', () => {
      viewer.openView();
      saveLink();
    });
  }
  onPress('language', () => {
    setLanguage(language === 'en' ? 'ko' : 'en');
    for (const part of [classic, custom, viewer]) part.render();
    showLinkError();
    saveLink();
  });
  let width = innerWidth; // a phone's toolbar changes only the height
  addEventListener('resize', () => {
    if (innerWidth !== width) viewer.render();
    width = innerWidth;
  });
  wireFields();
  followLink();
}

async function start() {
  setLanguage(usualLanguage);
  await engine.start(await compileLibrary());
}

start().then(wirePage, () => setText('link-error', say('noWebAssembly')));
