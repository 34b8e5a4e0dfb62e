import { Git } from '@ironworks/core/git/git.js';
import { describe, expect, test } from '@jest/globals';
import { cleanEnvironment, type Files, TestRepository } from '../../../../test/support/repository.js';
import { releaseFromTip, siteBuiltFromDocs, siteServedFromDocs } from './hazards.js';
import { type PagesSite, UNKNOWN_SITE } from './pages.js';
import { Placement } from './placement.js';

const CI = '.github/workflows/ci.yml';

test.each([
  [{ 'docs/_config.yml': '' }, 'Jekyll'],
  [{ '_config.yml': 'title: Shop' }, 'Jekyll'],
  [{ '_config.yml': 'source: site' }, null],
  [{ 'test/site/_config.yml': '' }, null],
  [{ 'app_config.yml': '' }, null],
  [{ [CI]: 'uses: actions/jekyll-build-pages@v1' }, 'Jekyll'],
  [{ 'docusaurus.config.ts': '' }, 'Docusaurus'],
  [{ 'website/docusaurus.config.js': "docs: { path: '../docs' }" }, 'Docusaurus'],
  [{ 'website/docusaurus.config.js': "docs: { path: '../docs/guide' }" }, null],
  [{ 'docs/docusaurus.config.js': '' }, null],
  [{ 'docs/docusaurus.config.js': "docs: { path: '.' }" }, 'Docusaurus'],
  [{ 'mkdocs.yml': 'site_name: Shop' }, 'MkDocs'],
  [{ 'mkdocs.yml': 'docs_dir: docs/en' }, null],
  [{ '.config/mkdocs.yml': 'docs_dir: ../docs/' }, 'MkDocs'],
  [{ 'docs/.vitepress/config.mts': '' }, 'VitePress'],
  [{ 'docs/conf.py': "extensions = ['myst_parser']" }, 'Sphinx'],
  [{ 'docs/conf.py': "extensions = ['sphinx.ext.autodoc']" }, null],
  [{ 'docs/source/conf.py': "extensions = ['myst_parser']" }, null],
  [{ 'docs/hugo.toml': '' }, null],
  [{ 'docs/index.html': '' }, 'served'],
  [{ 'netlify.toml': '[build]\npublish = "docs/"\n' }, 'served'],
  [{ [CI]: 'with:\n  publish_dir: ./docs\n' }, 'served'],
  [{ [CI]: 'with:\n  publish_dir: ./docs/build\n' }, null],
  [{ [CI]: 'run: make\nworking-directory: docs\n' }, null],
  [{ '.releaserc.json': '' }, 'semantic-release'],
  [{ 'package.json': '{"devDependencies": {"semantic-release": "24"}}' }, 'semantic-release'],
  [{ [CI]: 'uses: python-semantic-release/python-semantic-release@v10' }, 'semantic-release'],
  [{ '.circleci/config.yml': 'run: npx lerna publish --yes' }, 'lerna publish'],
  [{ [CI]: 'run: npx lerna publish from-package' }, null],
  [{ 'package.json': '{"scripts": {"ship": "release-it"}}', [CI]: 'run: npm run ship' }, 'release-it'],
  [{ 'package.json': '{"scripts": {"test": "jest", "ship": "release-it"}}', [CI]: 'run: npm test' }, null],
  [{ [CI]: 'uses: googleapis/release-please-action@v4' }, null],
])('the hazard in %j is %s', (files, expected) => {
  const setUp = new Map(Object.entries(files));
  const hazard = siteBuiltFromDocs(setUp) ?? siteServedFromDocs(setUp) ?? releaseFromTip(setUp);
  expect(hazard).toEqual(expected && expect.stringContaining(expected));
});

describe('whether main takes RFDs', () => {
  const from = (branch: string, path = '/', isPublic = true): PagesSite => ({
    isPublic,
    source: { branch, path },
  });
  const BY_WORKFLOW: PagesSite = { isPublic: true, source: 'workflow' };
  const MKDOCS = { 'mkdocs.yml': '' };

  test.each<[string, PagesSite | null, Files, string | undefined, string | null]>([
    ['private', from('main'), { '.nojekyll': '' }, 'main', 'publishes it'],
    ['private', from('main', '/', false), { '.nojekyll': '' }, undefined, null],
    ['private', from('main', '/', false), {}, undefined, 'Jekyll'],
    ['private', from('gh-pages'), {}, undefined, null],
    ['private', from('gh-pages'), MKDOCS, 'main', 'publishes the site'],
    ['private', BY_WORKFLOW, {}, 'main', 'a workflow builds'],
    ['private', null, MKDOCS, undefined, 'MkDocs'],
    ['private', null, MKDOCS, 'main', null],
    ['private', null, { 'docs/index.html': '' }, undefined, 'served'],
    ['public', from('main', '/docs'), {}, undefined, 'Jekyll'],
    ['public', from('main', '/docs'), { 'docs/.nojekyll': '' }, undefined, null],
    ['public', from('main', '/docs'), {}, 'pushed', null],
    ['public', UNKNOWN_SITE, {}, undefined, 'pages: read'],
    ['public', BY_WORKFLOW, { [CI]: '# Not semantic-release.' }, undefined, null],
    ['public', null, { '.releaserc': '' }, undefined, 'semantic-release'],
  ])(
    '%s, with the site %j, the files %j and rfd-branch %s',
    async (visibility, site, files, rfdBranch, reason) => {
      const git = new Git(TestRepository.create({ 'a.js': '', ...files }).root, cleanEnvironment());
      const placement = new Placement(
        { git, branch: 'main', defaultBranch: 'main', baseRef: 'main', rfdBranch },
        { exposure: async () => ({ isPublic: visibility === 'public', site }), rules: async () => [] },
      );
      const refusal = await placement.destination('main').then(
        () => null,
        ({ message }) => message,
      );
      expect(refusal).toEqual(reason && expect.stringContaining(reason));
    },
  );
});
