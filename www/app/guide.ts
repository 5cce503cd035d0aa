// The guide takes its theme from the page that opened it, and hands that and its language back.
const { documentElement: root } = document;
const theme = new URLSearchParams(location.search).get('theme');
if (theme === 'light' || theme === 'dark') root.dataset.theme = theme;

const carried = `?lang=${root.lang}${root.dataset.theme ? `&theme=${theme}` : ''}`;
for (const link of document.querySelectorAll('a[href="../"], nav a'))
  link.setAttribute('href', link.getAttribute('href') + carried);
for (const figure of document.querySelectorAll('[page]'))
  figure.setAttribute('page', `../${carried}`);

export {};
