// Keeps a page from staying blank, in a browser that is too old or when one of its files does not arrive.
// It is ES5, so that any browser can read it, and has the same name in every build, so that any node has it.
(function () {
  var root = document.documentElement;
  var waiting = false;

  // The catalogues are among the files that may be missing.
  var SENTENCES = {
    en: {
      tooOld: 'This browser is too old for Branchess, which needs iOS 15, Chrome 100, Firefox 102 or later.',
      incomplete: 'The page has not arrived whole. It tries again by itself.'
    },
    es: {
      tooOld:
        'Este navegador es demasiado antiguo para Branchess, que necesita iOS 15, Chrome 100, Firefox 102 o posterior.',
      incomplete: 'La página no ha llegado completa. Se volverá a cargar sola.'
    },
    hy: {
      tooOld:
        'Այս դիտարկիչը չափազանց հին է Branchess-ի համար։ Անհրաժեշտ է iOS 15, Chrome 100, Firefox 102 կամ ավելի նոր տարբերակ։',
      incomplete: 'Էջն ամբողջությամբ չի բեռնվել։ Այն ինքնաբերաբար նորից կբեռնվի։'
    },
    ru: {
      tooOld: 'Этот браузер слишком стар для Branchess: нужны iOS 15, Chrome 100, Firefox 102 или новее.',
      incomplete: 'Страница загрузилась не полностью. Она сама повторит попытку.'
    }
  };

  function offered(tag) {
    var language = (tag || '').toLowerCase().split('-')[0];
    return Object.keys(SENTENCES).indexOf(language) >= 0 && language;
  }

  function say(what) {
    var asked = /[?&]lang=([^&]*)/.exec(location.search) || [];
    var language = offered(asked[1]) || offered(navigator.language) || 'en';
    var paragraph = document.createElement('p');
    paragraph.lang = language;
    paragraph.style.margin = '2em';
    paragraph.appendChild(document.createTextNode(SENTENCES[language][what]));
    document.body.insertBefore(paragraph, document.body.firstChild);
  }

  /** Of all that the pages need, this came last to each browser: in iOS 15, Chromium 90 and Firefox 89. */
  function isRecentEnough() {
    var takesSignal = false;
    var options = Object.defineProperty({}, 'signal', {
      get: function () {
        takesSignal = true;
        return undefined;
      }
    });
    root.addEventListener('unused', function () {}, options);
    return takesSignal && CSS.supports('aspect-ratio', '1');
  }

  /** After an upgrade, the document names other files. A reload without a connection would end on an error page. */
  function reloadWhenReachable() {
    var path = location.pathname;
    function attempt() {
      fetch('/start.js', { cache: 'no-store' }).then(function (answer) {
        if (location.pathname !== path) waiting = false;
        else if (answer.ok) location.reload();
        else later();
      }, later);
    }
    function later() {
      setTimeout(attempt, 1000 + 1000 * Math.random());
    }
    if (!waiting) later();
    waiting = true;
  }

  if (!isRecentEnough()) {
    root.setAttribute('data-too-old', '');
    addEventListener('DOMContentLoaded', function () {
      say('tooOld');
    });
    return;
  }

  addEventListener('branchess:missing-file', reloadWhenReachable);
  addEventListener(
    'error',
    function (event) {
      var file = event.target;
      // Once the pages run, they say which missing file calls for a reload.
      if (root.hasAttribute('data-started') || !/\/assets\//.test(file.src || file.href)) return;
      reloadWhenReachable();
      if (file.tagName === 'SCRIPT') say('incomplete');
    },
    true
  );
})();
